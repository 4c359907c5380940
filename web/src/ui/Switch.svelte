<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="row">
  <span class="grow">{label}</span>
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    min-height: 36px;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 44px;
    height: 26px;
    margin: 0;
    border-radius: 13px;
    background: radial-gradient(circle, var(--text) 9.5px, transparent 10.5px) 0 0 / 26px 26px no-repeat
      var(--line);
    appearance: none;
    cursor: pointer;
    transition: background 0.15s;
  }
  input:checked {
    background-color: var(--call);
    background-position: 18px 0;
  }
</style>
