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
  </schema>
</schemalist>
