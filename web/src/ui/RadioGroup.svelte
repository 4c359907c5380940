<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly T[];
    text: (option: T) => string;
    value: T;
    hideLabel?: boolean;
  }
  let { label, options, text, value = $bindable(), hideLabel = false }: Props = $props();
  const id = $props.id();
</script>

<div role="radiogroup" aria-labelledby={id}>
  <span {id} class={["quiet", { unseen: hideLabel }]}>{label}</span>
  <div class="options">
    {#each options as option (option)}
      <label>
        <input type="radio" name={id} checked={option === value} onchange={() => (value = option)} />
        {text(option)}
      </label>
    {/each}
  </div>
</div>

<style>
  [role="radiogroup"] {
    display: grid;
    gap: var(--space-2);
  }
  .options {
    display: flex;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--night);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-height: 36px;
    padding: 0 var(--space-4);
    border-radius: 7px;
    color: var(--quiet);
    font-size: var(--type-label);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }
  label:has(:checked) {
    background: var(--line);
    color: var(--text);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
