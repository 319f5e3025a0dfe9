// Draws the pages that `pagination.py` has fixed.

#import "cover.typ": cover
#import "nodes.typ": *

#set document(title: job.title, description: design.description, date: none)
#set page(
  width: design.paper.at(0) * 1pt,
  height: design.paper.at(1) * 1pt,
  margin: (x: design.margins.at(0) * 1pt, y: design.margins.at(1) * 1pt),
)
#show: styled

// Each nested block costs Typst memory, so slices sit in the column itself, with their own spacing taken off.
#let no-spacing = v(0pt, weak: true)
#let slices(column) = for slice in column.slices {
  no-spacing + v(slice.gap * 1pt)
  // The wide gaps take most of the slack.
  if column.flush { v(calc.pow(slice.gap, 1.4) * 1fr) }
  no-spacing + draw(slice.node) + parbreak()
}

// Numbers and running heads sit at the outer edge, for printing on both sides.
#let outward(sheet, inner, outer) = if calc.odd(sheet.number) { inner + h(1fr) + outer } else { outer + h(1fr) + inner }
#let brief(words) = if words.clusters().len() > 44 { words.clusters().slice(0, 42).join() + "…" } else { words }

#let header(sheet) = if job.cover != none and sheet.chapter != "" {
  let small(words, ..fill) = spaced(7pt, brief(words), ..fill)
  block(width: 100%, stroke: (bottom: 0.4pt + gilt), inset: (bottom: 3pt), {
    outward(sheet, small(sheet.title, fill: soft-ink), small(sheet.chapter, fill: primary))
  })
}

#let footer(sheet) = outward(
  sheet,
  text(size: 8.5pt, style: "italic", fill: soft-ink, brief(design.title)),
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
    place(top + left, dx: x, dy: y, block(width: width, height: height, breakable: false, slices(column)))
  }
}
