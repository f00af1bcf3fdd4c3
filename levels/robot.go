package levels

import "embed"

//go:embed robot
var robotFiles embed.FS

// RobotTask returns the file of a task in the robot's course, or nil if no task has that id.
func RobotTask(id string) []byte {
	data, _ := robotFiles.ReadFile("robot/" + id + ".txt") // the only error is that there is no such file
	return data
}
