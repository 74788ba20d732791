/** An iPhone's keyboard pushes the page up instead of shrinking it, which would take the help button out of view. */
export function fitAboveKeyboard(): void {
  const viewport = window.visualViewport;
  const { style } = document.documentElement;

  function fit(): void {
    // Zooming in shrinks the viewport too, and must be left alone.
    const covered = viewport?.scale === 1 && viewport.height < document.documentElement.clientHeight - 1;

    style.setProperty("--visible-top", covered ? `${viewport.offsetTop}px` : "");
    style.setProperty("--visible-height", covered ? `${viewport.height}px` : "");
  }

  viewport?.addEventListener("resize", fit);
  viewport?.addEventListener("scroll", fit);
}
