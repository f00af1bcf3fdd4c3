<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@IDENTIFIER@</id>
  <name>Parlour</name>
  <summary>Twenty classic games, each with a coach</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Parlour is a box of twenty classic games for families, pupils and teachers: puzzles, games for two,
      games against the clock, and games of words, robots and memory. It gives hints, plays against you at
      four strengths, and shows afterwards where a game went wrong. Every game is saved as you play.
    </p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <mediatype>application/x-parlour</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
