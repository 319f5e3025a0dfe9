// Draws the pages that `pagination.py` has fixed.

#import "cover.typ": cover
#import "nodes.typ": *

#set document(title: job.title, description: if job.cover != none { job.cover.description }, date: none)
#set page(
  width: design.paper.at(0) * 1pt,
  height: design.paper.at(1) * 1pt,
  margin: (x: design.margins.at(0) * 1pt, y: design.margins.at(1) * 1pt),
)
#show: styled

// Numbers and running heads sit at the outer edge, for printing on both sides.
#let outward(sheet, inner, outer) = if calc.odd(sheet.number) { inner + h(1fr) + outer } else { outer + h(1fr) + inner }

#let header(sheet) = if job.cover != none and sheet.chapter != "" {
  let label(words, ..fill) = spaced(7pt, brief(words, 44), ..fill)
  block(width: 100%, stroke: (bottom: 0.4pt + gilt), inset: (bottom: 3pt), {
    outward(sheet, label(sheet.title, fill: soft-ink), label(sheet.chapter, fill: primary))
  })
}

#let footer(sheet) = outward(
  sheet,
  text(size: 8.5pt, style: "italic", fill: soft-ink, brief(design.title, 44)),
  if job.cover != none { text(size: 11pt, weight: "semibold", fill: primary, str(sheet.number)) },
)

#if job.cover != none { cover(job.cover) }
// One rule for all the pages takes Typst less memory than a rule for each.
#let of-this-page(part) = context part(job.pages.at(here().page() - job.pages.first().number))
#set page(header: of-this-page(header), footer: of-this-page(footer))
#for (index, sheet) in job.pages.enumerate() {
  if index > 0 { pagebreak() }
  set text(size: sheet.size * 1pt)
  for column in sheet.columns {
    let (x, y, width, height) = column.box.map(length => length * 1pt)
    place(top + left, dx: x, dy: y, block(width: width, height: height, breakable: false, stacked(column.slices, flush: column.flush)))
  }
}
