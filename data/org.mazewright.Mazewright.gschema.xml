<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mazewright">
  <schema id="org.mazewright.Mazewright" path="/org/mazewright/Mazewright/">
    <key name="show-grid" type="b">
      <default>true</default>
      <summary>Draw the grid</summary>
    </key>
    <key name="show-letters" type="b">
      <default>false</default>
      <summary>Show each tile’s character</summary>
    </key>
    <key name="show-minimap" type="b">
      <default>true</default>
      <summary>Show a minimap while the map is larger than the view</summary>
    </key>
    <key name="show-solution" type="b">
      <default>false</default>
      <summary>Draw a maze’s shortest solution</summary>
    </key>
    <key name="show-cut-off" type="b">
      <default>false</default>
      <summary>Shade the cells of a maze that cannot be reached</summary>
    </key>
    <key name="show-distances" type="b">
      <default>false</default>
      <summary>Colour a maze by the distance from its start</summary>
    </key>
    <key name="show-balance" type="b">
      <default>false</default>
      <summary>Let simulated players estimate how hard a level is</summary>
    </key>
    <key name="show-route" type="b">
      <default>false</default>
      <summary>Draw a level’s route, and shade what is out of reach</summary>
    </key>
    <key name="brush-size" type="i">
      <range min="1" max="15"/>
      <default>1</default>
      <summary>The size of the brush, in cells</summary>
    </key>
    <key name="round-brush" type="b">
      <default>false</default>
      <summary>Whether the brush is round</summary>
    </key>
    <key name="filled-shapes" type="b">
      <default>false</default>
      <summary>Whether rectangles and ellipses are filled</summary>
    </key>
    <key name="scatter-size" type="i">
      <range min="1" max="15"/>
      <default>5</default>
      <summary>The size of the spray, in cells</summary>
    </key>
    <key name="scatter-density" type="i">
      <range min="1" max="100"/>
      <default>15</default>
      <summary>The share of cells that the spray hits, in percent</summary>
    </key>
    <key name="corridor-width" type="i">
      <range min="1" max="3"/>
      <default>1</default>
      <summary>The width of corridors, in tiles</summary>
    </key>
    <key name="wand-everywhere" type="b">
      <default>false</default>
      <summary>Whether the wand selects all tiles of a kind</summary>
    </key>
    <key name="game-folder" type="s">
      <default>''</default>
      <summary>The folder of Dungeon of Quake, which holds its maps folder</summary>
    </key>
    <key name="game-command" type="s">
      <default>''</default>
      <summary>The command that starts the game in that folder</summary>
    </key>
    <key name="export-format" type="s">
      <default>'png'</default>
      <summary>The format last exported to</summary>
    </key>
    <key name="export-options" type="as">
      <default>[]</default>
      <summary>The options last used, each as NAME=VALUE for pictures, else as FORMAT:NAME=VALUE</summary>
    </key>
    <key name="generate-algorithm" type="s">
      <default>''</default>
      <summary>The algorithm last chosen for a new map</summary>
    </key>
    <key name="generate-maze-options" type="as">
      <default>[]</default>
      <summary>The options last set for a new maze, each as NAME=VALUE</summary>
    </key>
    <key name="generate-level-options" type="as">
      <default>[]</default>
      <summary>The options last set for a new level, each as NAME=VALUE</summary>
    </key>
    <key name="generate-mask" type="s">
      <default>''</default>
      <summary>The address of the mask last chosen</summary>
    </key>
    <key name="generate-picture" type="s">
      <default>''</default>
      <summary>The address of the picture last chosen for a solution</summary>
    </key>
    <key name="generate-order" type="u">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>The gallery’s order: 0 by seed, 1 hardest, 2 easiest or 3 longest first</summary>
    </key>
    <key name="generate-tries" type="i">
      <range min="12" max="10000"/>
      <default>100</default>
      <summary>The seeds that a sorted gallery compares</summary>
    </key>
    <key name="regenerate-algorithm" type="s">
      <default>''</default>
      <summary>The algorithm last chosen for a part of a map</summary>
    </key>
    <key name="regenerate-options" type="as">
      <default>[]</default>
      <summary>The options last set for a part of a map, each as NAME=VALUE</summary>
    </key>
    <key name="worksheet-algorithm" type="s">
      <default>''</default>
      <summary>The algorithm last chosen for a section of a book</summary>
    </key>
    <key name="worksheet-maze-options" type="as">
      <default>['width=20', 'height=25']</default>
      <summary>The options last set for the mazes of a section, each as NAME=VALUE</summary>
    </key>
    <key name="worksheet-options" type="as">
      <default>['title-page=true']</default>
      <summary>The options last set for the pages of a book, each as NAME=VALUE</summary>
    </key>
    <key name="worksheet-count" type="i">
      <range min="1" max="1000"/>
      <default>12</default>
      <summary>How many mazes were last generated for a section</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>false</default>
      <summary>Show the campaign beside the tabs</summary>
    </key>
    <key name="campaign-folder" type="s">
      <default>''</default>
      <summary>The address of the maps folder that was last open</summary>
    </key>
    <key name="tabs" type="aa{sv}">
      <default>[]</default>
      <summary>The tabs that were last open, each with its address and its state</summary>
    </key>
    <key name="open-tabs" type="a(sdddu)">
      <default>[]</default>
      <summary>The tabs that an earlier release left open, until the next start takes them over</summary>
    </key>
    <key name="present-tab" type="s">
      <default>''</default>
      <summary>The address of the tab that was last shown</summary>
    </key>
    <key name="keys" type="a{ss}">
      <default>{}</default>
      <summary>Changed keys, by action</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether the windows are light or dark</summary>
    </key>
    <key name="show-palette" type="b">
      <default>true</default>
      <summary>Show the palette where there is room</summary>
    </key>
    <key name="show-properties" type="b">
      <default>true</default>
      <summary>Show the properties where there is room</summary>
    </key>
    <key name="campaign-in-front" type="b">
      <default>true</default>
      <summary>Show the campaign rather than the palette where they share the sidebar</summary>
    </key>
    <key name="properties-page" type="s">
      <choices>
        <choice value="map"/>
        <choice value="play"/>
      </choices>
      <default>'map'</default>
      <summary>The page of a level’s properties that is shown</summary>
    </key>
    <key name="show-details" type="b">
      <default>false</default>
      <summary>Show a maze’s further statistics and a level’s exact values</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
