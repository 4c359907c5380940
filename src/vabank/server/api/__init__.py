"""The routes, a module for each resource. They read, authorise, call and answer."""
