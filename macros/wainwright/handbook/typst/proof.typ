// A plain sheet of lines and pictures, to learn whether they print.

#import "style.typ": *
#set document(title: "Proof", date: none)
#show: styled

#for line in job.lines { par(line) }
#for file in job.pictures { image(file, alt: file) }
