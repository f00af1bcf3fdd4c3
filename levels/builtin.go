package levels

import (
	"embed"
	"io/fs"
	"slices"
	"sync"
)

//go:embed maze picnic words
var files embed.FS

// BuiltIn returns a copy of the levels that come with Parlour, easiest first.
func BuiltIn(kind Kind) []Level {
	levels := slices.Clone(builtInLevels()[kind])
	for i := range levels {
		levels[i].Rows = slices.Clone(levels[i].Rows)
	}
	return levels
}

// builtInLevels reads the levels once, when they are first wanted.
var builtInLevels = sync.OnceValue(func() map[Kind][]Level {
	all := map[Kind][]Level{}
	for kind := range marksOf {
		paths, _ := fs.Glob(files, string(kind)+"/*.txt") // the pattern is valid
		for _, path := range paths {
			level, err := Parse(kind, embedded(path))
			if err != nil {
				panic(path + ": " + err.Error())
			}
			all[kind] = append(all[kind], level)
		}
	}
	return all
})

// Words returns a copy of the built-in list of a language, such as en, et, hu or ro. It is empty if there is none.
func Words(language string) []Word { return slices.Clone(builtInWords()[language]) }

// languages are those that have a built-in list.
var languages = []string{"en", "et", "hu", "ro"}

// builtInWords reads the lists once, when they are first wanted.
var builtInWords = sync.OnceValue(func() map[string][]Word {
	all := map[string][]Word{}
	for _, language := range languages {
		list, err := ParseWords(wordFile(language), language)
		if err != nil {
			panic(language + ": " + err.Error())
		}
		all[language] = list.Words
	}
	return all
})

func wordFile(language string) []byte { return embedded("words/" + language + ".txt") }

func embedded(path string) []byte {
	data, err := files.ReadFile(path)
	if err != nil {
		panic(err) // the file is compiled in
	}
	return data
}
