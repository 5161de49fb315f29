export function Spinner() {
  return <div class="spinner" aria-busy="true" />;
}
