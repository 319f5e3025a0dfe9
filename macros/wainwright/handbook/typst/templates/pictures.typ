// Draws pictures at the sizes that `read/picture_sizes.py` has read.

#import "style.typ": *

#let picture(node, ..size) = if node.alt == "" { pdf.artifact(image(node.file, ..size)) } else {
  image(node.file, alt: node.alt, ..size)
}
#let width-of(node) = node.width * (pt: 1pt, em: 1em, "%": 1%).at(node.unit)

// A picture that only adorns, as large as fits a square.
#let ornament(file, size) = pdf.artifact(image(file, width: size, height: size, fit: "contain"))

#let icon(node) = box(width: width-of(node), baseline: 0.15em, picture(node, width: 100%))

// As wide as is wanted, but within its column and no taller than `tallest`.
#let fitted(node, wanted, tallest) = layout(room => {
  let width = if type(wanted) == ratio { wanted * calc.min(room.width, text-width) } else { wanted.to-absolute() }
  width = calc.min(width, room.width, tallest * node.ratio)
  align(center, block(picture(node, width: width, height: width / node.ratio, fit: "contain")))
})

#let block-picture(node) = fitted(node, width-of(node), {
  if design.is_card { 130pt } else if node.is_given { 0.83 * text-height } else { 0.49 * text-height }
})

// Portraits take equal areas up to one width, so wide drawings on a common scale keep it.
// Only a drawing is ever enlarged.
#let portrait(node, widest: large(200), tallest: large(200pt)) = {
  let width = widest * calc.sqrt(calc.min(1, node.ratio / 1.5))
  if not node.file.ends-with(".svg") { width = calc.min(width, node.width) }
  fitted(node, width * 1pt, tallest)
}
