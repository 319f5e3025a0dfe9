// Draws the pages that `layout/page_breaks.py` has fixed.

#import "cover.typ": cover
#import "nodes.typ": *

// Numbers and running heads sit at the outer edge, for printing on both sides.
#let outward(sheet, inner, outer) = if calc.odd(sheet.number) { inner + h(1fr) + outer } else { outer + h(1fr) + inner }

#let header(sheet) = if sheet.chapter != "" {
  // A letter is at most about 6pt wide. Each label may use what the other leaves.
  let letters = int(text-width / 6pt)
  let label(words, other, fill) = {
    spaced(7pt, brief(words, calc.max(calc.quo(letters, 2), letters - other.clusters().len())), fill: fill)
  }
  block(width: 100%, stroke: (bottom: 0.4pt + gilt), inset: (bottom: 3pt), {
    outward(sheet, label(sheet.title, sheet.chapter, soft-ink), label(sheet.chapter, sheet.title, primary))
  })
}

#let footer(sheet, is-numbered) = {
  let name = text(size: 8.5pt, style: "italic", fill: soft-ink, brief(design.title, 44))
  let number = text(size: lesser(11pt), weight: "semibold", fill: primary, str(sheet.number))
  let rule = box(width: 1fr, inset: (x: 8pt), baseline: -2pt, taper(100%, weight: 1.2pt, leftward: calc.odd(sheet.number)))
  if not is-numbered { align(center, name) } else if calc.odd(sheet.number) { name + rule + number } else { number + rule + name }
}

#let main(job) = {
  let is-bound = job.cover != none
  set document(title: job.title, description: if is-bound { job.cover.description }, date: none)
  set page(
    width: design.paper.at(0) * 1pt,
    height: design.paper.at(1) * 1pt,
    margin: (x: design.margins.at(0) * 1pt, y: design.margins.at(1) * 1pt),
  )
  show: styled
  // A `pagebreak` lets Typst use every core. A `colbreak` keeps it to one thread, which takes less memory.
  let next-page = if job.is_large { colbreak() } else { pagebreak() }
  let margin = design.margins.at(1) * 1pt
  if is-bound { cover(job.cover) }
  for (index, sheet) in job.pages.enumerate() {
    if index > 0 or is-bound { next-page }
    // Drawn in place, since a page's own header would ask for its number and have every page set twice.
    let has-credits = job.foot != none and job.foot.page == sheet.number
    if not has-credits {
      place(bottom + left, dy: margin / 2, pdf.artifact(kind: "footer", block(width: 100%, footer(sheet, is-bound))))
    }
    if is-bound { place(top + left, dy: 2pt - margin / 2, pdf.artifact(kind: "header", header(sheet))) }
    set text(size: sheet.size * 1pt)
    for column in sheet.columns {
      let (x, y, width, height) = column.box.map(length => length * 1pt)
      let slices = stacked(column.slices, flush: column.flush)
      place(top + left, dx: x, dy: y, block(width: width, height: height, breakable: false, slices))
    }
    if has-credits { place(bottom + left, dy: job.foot.drop * 1pt, block(width: 100%, draw(job.foot))) }
  }
}
