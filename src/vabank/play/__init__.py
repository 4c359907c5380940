"""The protocol that every engine speaks: prompts, actions, events, views and dealers."""
