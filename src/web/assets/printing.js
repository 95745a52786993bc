// The two controls above a page that is to be printed.

document.addEventListener("click", (event) => {
  const { id } = /** @type {Element} */ (event.target);
  if (id === "print") print();
  if (id === "back" && history.length > 1) {
    event.preventDefault();
    history.back();
  }
});
