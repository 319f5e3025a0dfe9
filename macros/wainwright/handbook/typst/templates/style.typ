// The colors, type and ornament that every template shares.

#let design = json(bytes(sys.inputs.design))

#let primary = rgb(design.primary)
#let accent = rgb(design.accent)
#let ink = luma(8%)
#let soft-ink = luma(36%)
#let ours-ink = rgb("#1d5661")
#let tint = color.mix((accent, 9%), (white, 91%), space: rgb)
#let gilt = color.mix((accent, 75%), (white, 25%), space: rgb)
#let band = color.mix((primary, 13%), (white, 87%), space: rgb)

#let (text-width, text-height) = design.paper.zip(design.margins).map(((side, margin)) => (side - 2 * margin) * 1pt)
// Sizes are given for Letter. Titles and ornament shrink with the page, and lesser type with the book's text.
#let large(length) = length * calc.min(1, calc.sqrt(text-width / 495pt), calc.sqrt(text-height / 676pt))
#let lesser(length) = if design.is_card { length } else { length * design.text_size / 10 }

#let serif = (design.text_font, "Libertinus Serif", ..design.fonts).filter(name => name != none)
// For tables, stat blocks and cards. Its own spaces are so narrow that "DC 13" would read as one word.
#let sans = if design.text_font == none { (font: ("Alegreya Sans", ..serif), spacing: 125%) } else { (:) }
// A card's type is small already, so nothing on it is smaller still.
#let small(share) = if design.is_card { 1em } else { share * 1em }
#let label-size(share) = if design.is_card { 7pt } else { share * 1em }

// Long lines need more room between them, and so do most fonts, whose small letters are taller than ours.
#let leading = 0.23em
#if design.columns == 1 and not design.is_card { leading += 0.05em }
#if design.text_font != none and not design.is_card { leading += 0.04em }

#let styled(body) = {
  // With these edges a line's box holds its ascenders and descenders, so measured blocks never touch.
  set text(top-edge: 0.76em, bottom-edge: -0.24em)
  set text(font: serif, lang: design.language, fill: ink, number-type: "lining", hyphenate: false)
  // Simple line breaking never needs more lines for fewer words, which pagination relies on.
  set par(leading: leading, spacing: leading + 0.27em, linebreaks: "simple")
  set list(marker: text(fill: accent)[•], indent: 0.2em, body-indent: 0.55em, spacing: leading + 0.17em)
  set enum(numbering: n => text(fill: primary, weight: "bold")[#n.], body-indent: 0.45em, spacing: leading + 0.17em)
  set text(..sans) if design.is_card
  set par(leading: 0.14em, spacing: 0.4em) if design.is_card
  show heading: it => it.body
  body
}

// A book's own heading font prints as it was drawn, and not in small capitals.
#let heading-font = if design.heading_font == none { serif } else { (design.heading_font, ..serif) }
#let display(size, body) = text(font: heading-font, size: size, fill: primary, weight: "semibold", tracking: 0.015em, {
  if design.heading_font == none { smallcaps(body) } else { body }
})
#let spaced(size, body, fill: accent) = text(size: size, fill: fill, tracking: 0.16em, upper(body))

#let brief(words, most) = if words.clusters().len() > most { words.clusters().slice(0, most - 2).join() + "…" } else { words }

#let diamond(size, fill: accent) = polygon(
  fill: fill,
  (0pt, size / 2), (size / 2, 0pt), (size, size / 2), (size / 2, size),
)

// A rule that thins to a point, to the right or to the left.
#let taper(width, weight: 1.6pt, fill: gilt, leftward: false) = {
  let (blunt, sharp) = if leftward { (width, 0pt) } else { (0pt, width) }
  polygon(fill: fill, (blunt, 0pt), (sharp, weight / 2), (blunt, weight))
}

#let flourish(width) = pdf.artifact(stack(
  dir: ltr,
  spacing: 4pt,
  ..(
    taper(width / 2 - 18pt, leftward: true),
    diamond(4pt),
    diamond(8pt, fill: primary),
    diamond(4pt),
    taper(width / 2 - 18pt),
  ).map(align.with(horizon)),
))
