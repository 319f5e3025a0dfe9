// Draws the cards that `volumes/cards.py` has dealt, nine to a sheet.

#import "nodes.typ": *

#let (width, height) = (2.5in, 3.5in)
#let (across, down) = design.paper.map(length => length * 1pt)
#let (left-edge, top-edge) = ((across - 3 * width) / 2, (down - 3 * height) / 2)

// Lines in the margins, and a cross at each corner for printers that cannot reach the margins.
#let cut-marks = {
  set line(stroke: 0.3pt + ink)
  for x in range(4).map(n => left-edge + n * width) {
    for y in range(4).map(n => top-edge + n * height) {
      let (before, after) = (x == left-edge, x > left-edge + 2.5 * width).map(is-outer => if is-outer { 22pt } else { 3.5pt })
      let (above, below) = (y == top-edge, y > top-edge + 2.5 * height).map(is-outer => if is-outer { 16pt } else { 3.5pt })
      place(top + left, line(start: (x - before, y), end: (x + after, y)))
      place(top + left, line(start: (x, y - above), end: (x, y + below)))
    }
  }
}

#let face(card) = block(width: width, height: height, breakable: false, {
  set text(size: card.size * 1pt)
  place(center + horizon, pdf.artifact(rect(width: width - 12pt, height: height - 12pt, radius: 6pt, stroke: 1.4pt + primary)))
  place(top + left, dx: 12pt, dy: 12pt, block(width: width - 24pt, height: 218pt, {
    stacked(((node: card.title, gap: 0),))
    v(5pt)
    for slice in card.slices {
      // A portrait takes a share of the spare room, above and below.
      let air = if slice.node.kind == "portrait" { no-spacing + v(calc.min(card.spare / 4, 18) * 1pt) }
      air + stacked((slice,)) + air
    }
    if card.emblem != "" and card.spare > 48 {
      v(1fr) + no-spacing + align(center, ornament(card.emblem, calc.min(card.spare - 12, 84) * 1pt)) + no-spacing
    }
    v(1fr)
    if card.legend != none { stacked(((node: card.legend, gap: 0),)) }
  }))
  place(bottom + left, dx: 12pt, dy: -10pt, pdf.artifact(block(width: width - 24pt, {
    set text(size: 7pt, fill: accent)
    brief(card.deck, 36) + h(1fr) + card.count
  })))
})

#let main(job) = {
  set document(title: job.title, date: none)
  set page(width: across, height: down, margin: 0pt, background: cut-marks)
  show: styled
  for (index, sheet) in job.sheets.enumerate() {
    if index > 0 { pagebreak() }
    for (slot, card) in sheet.enumerate() {
      place(top + left, dx: left-edge + calc.rem(slot, 3) * width, dy: top-edge + calc.quo(slot, 3) * height, face(card))
    }
  }
}
