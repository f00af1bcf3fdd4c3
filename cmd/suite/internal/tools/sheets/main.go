// Sheets renders every game and screen from the real widgets, with no display.
//
//	go run ./cmd/suite/internal/tools/sheets -out dist/sheets
//
// writes a contact sheet for each stage of play in each look. With -only it
// writes the pictures of some games or screens at full size, and a sheet of each.
// With -manual it writes the pictures of the README and the manual.
package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/image/draw"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/gallery"
	"parlour/widget"
)

// look is one way of seeing a screen.
type look struct {
	name     string
	theme    widget.Theme
	size     image.Point
	zoom     float64
	grey     bool
	language locale.Language
}

var usualSize = image.Pt(1100, 760)

var looks = map[string]look{
	"light":    {theme: widget.Light(), size: usualSize, zoom: 1},
	"dark":     {theme: widget.Dark(), size: usualSize, zoom: 1},
	"contrast": {theme: widget.HighContrast(), size: usualSize, zoom: 1},
	"grey":     {theme: widget.Light(), size: usualSize, zoom: 1, grey: true},
	"small":    {theme: widget.Light(), size: image.Pt(800, 600), zoom: 1},
	"zoomed":   {theme: widget.Light(), size: image.Pt(1366, 768), zoom: 2},
}

func main() {
	folder := flag.String("out", filepath.Join("dist", "sheets"), "the `folder` to write to")
	only := flag.String("only", "", "the games or screens to render at full size, separated by commas")
	chosen := flag.String("looks", strings.Join(slices.Sorted(maps.Keys(looks)), ","), "the looks to render")
	language := flag.String("language", string(locale.English), "the language to render in")
	manual := flag.String("manual", "", "the `folder` for the manual's pictures and games.md, in place of sheets")
	flag.Parse()
	if *manual != "" {
		if err := writeManual(*manual); err != nil {
			log.Fatal(err)
		}
		return
	}
	for name := range strings.SplitSeq(*chosen, ",") {
		l, known := looks[name]
		if !known {
			log.Fatalf("there is no look called %q", name)
		}
		l.language = locale.Language(*language)
		l.name = name
		if *only == "" {
			l.writeOverview(*folder)
			continue
		}
		for subject := range strings.SplitSeq(*only, ",") {
			l.writeSubject(subject, *folder)
		}
	}
}

// writeOverview writes a contact sheet for each stage of play.
func (l look) writeOverview(folder string) {
	sheets := map[string][]image.Image{}
	for _, screen := range gallery.Screens() {
		sheets[screen.Sheet] = append(sheets[screen.Sheet], l.render(screen))
	}
	for sheet, pictures := range sheets {
		write(contactSheet(pictures), folder, sheet+"-"+l.name)
	}
}

// writeSubject writes the pictures of one game or screen at full size, and a sheet of them.
func (l look) writeSubject(subject, folder string) {
	var pictures []image.Image
	for _, screen := range gallery.Screens() {
		if screen.Subject == subject {
			picture := l.render(screen)
			pictures = append(pictures, picture)
			write(picture, folder, subject+"-"+screen.Sheet+"-"+l.name)
		}
	}
	if len(pictures) == 0 {
		log.Fatalf("there is no game or screen called %q", subject)
	}
	write(contactSheet(pictures), folder, subject+"-"+l.name)
}

// render draws a screen, and logs any fault in its layout.
func (l look) render(screen gallery.Screen) image.Image {
	d := driver.New("")
	defer d.App.Close()
	d.Size = l.size
	d.Scale = l.zoom
	d.App.Sitting.ThinkingTime = 30 * time.Millisecond
	d.SetLanguage(l.language)
	screen.Show(d)
	d.Root.SetTheme(l.theme)
	for _, fault := range d.Faults() {
		log.Printf("%s, %s: %s", screen.Subject, screen.Sheet, fault)
	}
	picture := d.Frame().Image()
	if !l.grey {
		return picture
	}
	grey := image.NewGray(picture.Rect)
	draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
	return grey
}

// contactSheet tiles pictures of one size.
func contactSheet(pictures []image.Image) image.Image {
	const (
		width = 2000 // of the whole sheet, at most
		gap   = 4    // between two pictures
	)
	columns := columnsFor(len(pictures))
	rows := (len(pictures) + columns - 1) / columns
	size := pictures[0].Bounds().Size()
	cellWidth := min(width/columns, size.X)
	cell := size.Mul(cellWidth).Div(size.X)
	sheet := image.NewRGBA(image.Rect(0, 0, cell.X*columns, cell.Y*rows))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for i, picture := range pictures {
		corner := image.Pt(cell.X*(i%columns), cell.Y*(i/columns))
		area := image.Rectangle{Min: corner, Max: corner.Add(cell)}.Inset(gap / 2)
		draw.BiLinear.Scale(sheet, area, picture, picture.Bounds(), draw.Src, nil)
	}
	return sheet
}

// columnsFor makes a sheet about square, with at least two pictures side by side.
func columnsFor(pictures int) int {
	columns := min(2, pictures)
	for columns*(columns+1) < pictures {
		columns++
	}
	return columns
}

// write saves a picture as NAME.png, and ends the program if it cannot.
func write(picture image.Image, folder, name string) {
	if err := writePNG(picture, filepath.Join(folder, name+".png")); err != nil {
		log.Fatal(err)
	}
}

func writePNG(picture image.Image, path string) error {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&encoded, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
