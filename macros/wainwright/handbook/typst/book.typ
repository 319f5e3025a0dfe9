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

#let column(column, height) = block(width: 100%, height: height, for slice in column.slices {
  v(slice.gap * 1pt)
  // The wide gaps take most of the slack.
  if column.flush { v(calc.pow(slice.gap, 1.4) * 1fr) }
  block(width: 100%, spacing: 0pt, {
    for name in slice.labels [#metadata(none)#label(name)]
    draw(slice.node)
  })
})

#let band(band) = {
  v(band.gap * 1pt)
  let columns = band.columns.map(each => block(width: 100%, breakable: false, column(each, band.height * 1pt)))
  block(spacing: 0pt, grid(columns: (1fr,) * columns.len(), column-gutter: design.gutter * 1pt, ..columns))
}

// Numbers and running heads sit at the outer edge, for printing on both sides.
#let outward(sheet, inner, outer) = if calc.odd(sheet.number) { inner + h(1fr) + outer } else { outer + h(1fr) + inner }
#let brief(words) = if words.clusters().len() > 44 { words.clusters().slice(0, 42).join() + "…" } else { words }

#let header(sheet) = if job.cover != none and not sheet.opening {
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
#for sheet in job.pages {
  page(header: header(sheet), footer: footer(sheet), {
    set text(size: sheet.size * 1pt)
    // Placed, so that no rounding can spill onto a new page and falsify the numbers.
    place(top, block(width: 100%, sheet.bands.map(band).join()))
  })
}
