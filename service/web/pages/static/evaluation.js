// The finished report has an address of its own, so that Back and Reload return to it without running it again.
history.replaceState(null, "", document.querySelector("[data-report]").dataset.report);
