// Draws the cards that `volumes/cards.py` has dealt, several to a sheet.

#import "nodes.typ": *

// Lines in the margins, and a cross at each corner for printers that cannot reach the margins.
#let cut-marks(xs, ys) = {
  set line(stroke: 0.3pt + ink)
  for x in xs {
    for y in ys {
      let (before, after) = (xs.first(), xs.last()).map(edge => if x == edge { 22pt } else { 3.5pt })
      let (above, below) = (ys.first(), ys.last()).map(edge => if y == edge { 16pt } else { 3.5pt })
      place(top + left, line(start: (x - before, y), end: (x + after, y)))
      place(top + left, line(start: (x, y - above), end: (x, y + below)))
    }
  }
}

#let face(card, width, height, padding, foot) = block(width: width, height: height, breakable: false, {
  set text(size: card.size * 1pt)
  let inner = width - 2 * padding
  place(center + horizon, pdf.artifact(rect(width: width - 12pt, height: height - 12pt, radius: 6pt, stroke: 1.4pt + primary)))
  place(top + left, dx: padding, dy: padding, block(width: inner, height: height - 2 * padding - foot, {
    stacked(((node: card.title, gap: 0),))
    v(5pt)
    stacked(card.slices)
    let room = (card.spare - 8) * 1pt
    if card.picture != none {
      v(1fr) + no-spacing + portrait(card.picture, widest: inner.pt(), tallest: room) + no-spacing
    } else if card.emblem != "" {
      v(1fr) + no-spacing + align(center, ornament(card.emblem, calc.min(room - 4pt, 0.54 * inner))) + no-spacing
    }
    v(1fr)
    if card.legend != none { stacked(((node: card.legend, gap: 0),)) }
  }))
  place(bottom + left, dx: padding, dy: 2pt - padding, pdf.artifact(block(width: inner, {
    set text(size: 7pt, fill: accent)
    brief(card.deck, 36) + h(1fr) + card.count
  })))
})

#let main(job) = {
  let (width, height, padding, foot) = ("width", "height", "padding", "foot").map(name => job.card.at(name) * 1pt)
  let (across, down) = (job.sheet.across, job.sheet.down)
  let edges(count, step, side) = range(count + 1).map(n => (side * 1pt - count * step) / 2 + n * step)
  let (xs, ys) = (edges(across, width, job.sheet.width), edges(down, height, job.sheet.height))
  set document(title: job.title, date: none)
  set page(width: job.sheet.width * 1pt, height: job.sheet.height * 1pt, margin: 0pt, background: cut-marks(xs, ys))
  show: styled
  for (index, sheet) in job.sheets.enumerate() {
    if index > 0 { pagebreak() }
    for (slot, card) in sheet.enumerate() {
      let (x, y) = (xs.at(calc.rem(slot, across)), ys.at(calc.quo(slot, across)))
      place(top + left, dx: x, dy: y, face(card, width, height, padding, foot))
    }
  }
}
