/** Runs before the first paint of every page. Inside a frame, a page drops its navigation and reports its height. */
if (window.parent !== window) {
  const page = document.documentElement;
  page.classList.add('framed');
  new ResizeObserver(() => {
    const height = Math.ceil(page.getBoundingClientRect().height);
    // The message that Canvas resizes a frame on. It holds nothing private, so any host may read it.
    window.parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }).observe(page);
}

export {};
