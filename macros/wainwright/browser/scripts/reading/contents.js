/** Marks the heading being read in the table of contents. Material's script does so on a page that loads it. */

import { all } from "../common/dom.js";
import { decoded } from "../common/site.js";

export function startContents() {
  const [list] = all('[data-md-component="toc"]');
  if (!list || document.getElementById("__config")) return;
  const links = all("a", list);
  const headings = links.map((link) =>
    document.getElementById(decoded(link.getAttribute("href") ?? "").slice(1))
  );
  const mark = () => {
    if (!list.offsetParent) return;
    // A heading that a link leads to stops just under the header, and counts as reached.
    const line = all(".md-header")[0].offsetHeight * 2;
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const current = headings.findLastIndex((heading) =>
      heading?.offsetParent && (isAtEnd || heading.getBoundingClientRect().top <= line)
    );
    for (const [place, { classList }] of links.entries()) {
      classList.toggle("md-nav__link--passed", place <= current);
      classList.toggle("md-nav__link--active", place === current);
    }
  };
  for (const event of ["scroll", "resize"]) addEventListener(event, mark, { passive: true });
  mark();
}
