<script lang="ts">
  const {
    label,
    many = false,
    onfiles,
  }: { label: string; many?: boolean; onfiles: (files: File[]) => void } = $props();

  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onfiles([...(currentTarget.files ?? [])]);
    // Or the same file could not be chosen twice.
    currentTarget.value = "";
  }
</script>

<label class="button primary">
  {label}
  <input class="unseen" type="file" multiple={many} onchange={chosen} />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
</style>
