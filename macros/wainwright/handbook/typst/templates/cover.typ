// The cover: the author's picture alone, or else mostly paper, so that it costs little ink.

#import "pictures.typ": ornament
#import "style.typ": *

#let frame = {
  place(center + horizon, rect(width: 100% - 56pt, height: 100% - 56pt, stroke: 2.2pt + primary))
  place(center + horizon, box(width: 100% - 68pt, height: 100% - 68pt, stroke: 0.6pt + accent, {
    for (x, dx) in ((left, -11pt), (right, 11pt)) {
      for (y, dy) in ((top, -11pt), (bottom, 11pt)) {
        place(x + y, dx: dx, dy: dy, box(width: 22pt, height: 22pt, {
          for (size, fill) in ((22pt, accent), (19pt, white), (11pt, primary)) {
            place(center + horizon, diamond(size, fill: fill))
          }
        }))
      }
    }
  }))
}

// A picture in a ring of rays.
#let sunburst(radius, body) = box(width: 2 * radius + 100pt, height: 2 * radius + 100pt, {
  let centered = place.with(center + horizon)
  for step in range(72) {
    let length = if calc.rem(step, 9) == 0 { 44pt } else if calc.rem(step, 3) == 0 { 30pt } else { 18pt }
    centered(rotate(step * 5deg, move(dx: radius + 6pt + length / 2, taper(length, weight: 2.2pt))))
  }
  centered(body)
})

#let medallion(logo) = sunburst(85pt, circle(radius: 85pt, stroke: 1.6pt + primary, inset: 0pt, {
  place(center + horizon, circle(radius: 80pt, stroke: 0.5pt + accent))
  place(center + horizon, ornament(logo, 112pt))
}))

#let front(art) = {
  set align(center)
  show title: it => block(it.body)
  set par(leading: 0.12em, linebreaks: "optimized")
  v(1fr)
  if art.series != "" { block(below: 16pt, spaced(11pt, art.series)) }
  layout(room => {
    let size = if art.title.clusters().len() > 40 { 30pt } else { 48pt }
    let widest = calc.max(1pt, ..art.title.split().map(word => measure(display(size, word)).width))
    title(display(size * calc.min(1, room.width / widest), art.title))
  })
  block(above: 16pt, flourish(340pt))
  v(1fr)
  block(pdf.artifact(if art.picture != "" {
    image(art.picture, width: 100%, height: if art.emblems == () { 300pt } else { 270pt }, fit: "contain")
  } else { medallion(art.logo) }))
  v(1fr)
  block(width: 76%, par(leading: 0.4em, text(size: 15pt, style: "italic", art.description)))
  v(1fr)
  if art.emblems.len() in range(1, 7) {
    let size = calc.min(84pt, 440pt / art.emblems.len() - 16pt)
    block(stack(dir: ltr, spacing: 16pt, ..art.emblems.map(emblem => ornament(emblem, size))))
  } else if art.picture != "" { block(ornament(art.logo, 40pt)) } else { flourish(120pt) }
}

#let cover(art) = {
  let (width, height) = design.paper.map(length => length * 1pt)
  if art.fills_page {
    return place(center + horizon, block(width: width, height: height, {
      image(art.picture, width: 100%, height: 100%, fit: "cover", alt: art.title)
    }))
  }
  // It is drawn at about the size of Letter, and scaled to the paper.
  let share = calc.min(width / 595pt, height / 792pt)
  let whole = block(width: width / share, height: height / share, {
    place(center + horizon, pdf.artifact(block(width: 100%, height: 100%, frame)))
    place(center + horizon, block(width: 100% - 144pt, height: 100% - 144pt, front(art)))
  })
  place(center + horizon, block(width: width, height: height, place(top + left, {
    scale(share * 100%, origin: top + left, whole)
  })))
}
