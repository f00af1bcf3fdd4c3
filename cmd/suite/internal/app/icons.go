package app

import "parlour/widget"

var (
	backIcon     = widget.NewIcon("M19 12 H5 M11 6 L5 12 L11 18")
	helpIcon     = widget.NewIcon("M12 2.5 C17.2 2.5 21.5 6.8 21.5 12 S17.2 21.5 12 21.5 S2.5 17.2 2.5 12 S6.8 2.5 12 2.5 M9.2 9.6 C9.2 6.2 14.8 6.2 14.8 9.6 C14.8 11.6 12 11.4 12 13.6 M12 17 v0.1")
	undoIcon     = widget.NewIcon("M9 4.5 L4.5 9 L9 13.5 M4.5 9 H14 C21.5 9 21.5 19 14 19 H9")
	redoIcon     = undoIcon.Mirrored()
	restartIcon  = widget.NewIcon("M4.5 4 V9 H9.5 M4.8 9 C7.5 2.5 19.8 3.2 19.8 12 C19.8 20.8 8 22.3 4.9 15.4")
	pauseIcon    = widget.NewIcon("M8.5 5.5 V18.5 M15.5 5.5 V18.5")
	resumeIcon   = widget.NewIcon("M7.5 5 L19 12 L7.5 19 Z")
	stepIcon     = widget.NewIcon("M6 6 L15 12 L6 18 Z M19 6 V18")
	stopIcon     = widget.NewIcon("M6.5 6.5 H17.5 V17.5 H6.5 Z")
	hintIcon     = widget.NewIcon("M9 17 C9 14 6 13 6 9 C6 1.5 18 1.5 18 9 C18 13 15 14 15 17 Z M10 20.7 H14")
	previousIcon = widget.NewIcon("M14.5 6 L8.5 12 L14.5 18")
	nextIcon     = previousIcon.Mirrored()
	codeIcon     = widget.NewIcon("M9.5 4 L7.5 20 M16.5 4 L14.5 20 M4.5 9 H20.5 M3.5 15 H19.5")
	copyIcon     = widget.NewIcon("M9 9 H20 V20 H9 Z M5.5 15 H4 V4 H15 V5.5")
	saveIcon     = widget.NewIcon("M12 3.5 V15 M7 10.5 L12 15.5 L17 10.5 M4 16 V20 H20 V16")
	addIcon      = widget.NewIcon("M5 12 H19 M12 5 V19")
	openIcon     = widget.NewIcon("M5 5 H19 V19 H5 Z")
	doneIcon     = widget.NewIcon("M19 13 V19 H5 V5 H14 M8.5 11 L12 14.5 L21 4.5")
	recentIcon   = widget.NewIcon("M3.5 5 V9.5 H8 M3.8 9.3 C6.5 1 20.8 1.8 20.8 12 C20.8 21.5 7.5 23.5 4 15.5 M12 7.5 V12.3 L15.3 14.3")
	recordsIcon  = widget.NewIcon("M7 4 H17 V9 C17 16 7 16 7 9 Z M7 6 H3.5 Q3.5 11.5 7.5 11.5 M17 6 H20.5 Q20.5 11.5 16.5 11.5 M12 14.5 V20 M8 20 H16")
	settingsIcon = widget.NewIcon("M3.5 7 H12.5 M17.5 7 H20.5 M15 4.5 C18.3 4.5 18.3 9.5 15 9.5 S11.7 4.5 15 4.5 M3.5 17 H6.5 M11.5 17 H20.5 M9 14.5 C12.3 14.5 12.3 19.5 9 19.5 S5.7 14.5 9 14.5")
	panelIcon    = widget.NewIcon("M3.5 5 H20.5 V19 H3.5 Z M14.5 5 V19")
)
