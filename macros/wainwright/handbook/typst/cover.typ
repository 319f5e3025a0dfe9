// The cover: mostly paper, so that it costs little ink.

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

// The logo, in a ring of rays.
#let medallion(logo) = box(width: 270pt, height: 270pt, {
  let centered = place.with(center + horizon)
  for step in range(72) {
    let length = if calc.rem(step, 9) == 0 { 44pt } else if calc.rem(step, 3) == 0 { 30pt } else { 18pt }
    centered(rotate(step * 5deg, move(dx: 91pt + length / 2, taper(length, weight: 2.2pt))))
  }
  centered(circle(radius: 85pt, stroke: 1.6pt + primary))
  centered(circle(radius: 80pt, stroke: 0.5pt + accent))
  centered(image(logo, width: 112pt, height: 112pt, fit: "contain"))
})

#let cover(art) = page(margin: 72pt, header: none, footer: none, background: frame, {
  set align(center)
  show title: it => block(it.body)
  set par(leading: 0.12em, linebreaks: "optimized")
  v(1fr)
  layout(room => {
    let size = if design.title.clusters().len() > 40 { 30pt } else { 48pt }
    let widest = calc.max(1pt, ..design.title.split().map(word => measure(display(size, word)).width))
    title(display(size * calc.min(1, room.width / widest), design.title))
  })
  block(above: 16pt, flourish(340pt))
  v(1fr)
  block(pdf.artifact(if "cover" in art {
    image(art.cover, width: 100%, height: 330pt, fit: "contain")
  } else { medallion(art.logo) }))
  v(1fr)
  block(width: 76%, par(leading: 0.4em, text(size: 15pt, style: "italic", design.description)))
  v(1fr)
  if "cover" in art { block(pdf.artifact(image(art.logo, height: 40pt))) } else { flourish(120pt) }
})
