// A paragraph whose first letter drops through its first lines. Its `stand-ins` are measured for its words.

#import "style.typ": *

#let drop-cap(letter, words, stand-ins) = layout(room => {
  let line = text.size + par.leading.to-absolute()
  let lines-of(words, width) = calc.round((measure(block(width: width, words.join())).height + line - text.size) / line)
  let depth = calc.min(3, lines-of(stand-ins, room.width - 20pt))
  // A letter with a tail, such as Q, stands a line higher.
  let tail = measure(text(font: heading-font, top-edge: 0pt, bottom-edge: "bounds", letter)).height
  let drop = if tail > 0.05 * text.size { depth - 1 } else { depth }
  if drop < 2 { return par(letter + words.join()) }

  // It reaches from the top of the first line's capitals to a later baseline.
  let cap-height = measure(text(font: heading-font, top-edge: "bounds", bottom-edge: 0pt, "H")).height / text.size
  let size = ((drop - 1) * line + 0.7 * text.size) / cap-height
  let cap = text(font: heading-font, size: size, fill: primary, weight: "semibold", top-edge: 0pt, bottom-edge: 0pt, letter)
  let indent = measure(cap).width + 0.25 * text.size
  let (fits, too-many) = (0, words.len() + 1)
  while too-many - fits > 1 {
    let middle = calc.quo(fits + too-many, 2)
    if lines-of(stand-ins.slice(0, middle), room.width - indent) <= depth { fits = middle } else { too-many = middle }
  }
  let height = (depth - 1) * line + text.size
  par({
    box(width: room.width, height: height, baseline: 0.24em, {
      place(dy: (drop - 1) * line + 0.76 * text.size, cap)
      place(dx: indent, box(width: room.width - indent, words.slice(0, fits).join()))
    })
    words.slice(fits).join()
  })
})
