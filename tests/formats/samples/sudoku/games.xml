<?xml version="1.0" encoding="UTF-8"?>
<opensudoku>
  <name>Très dur</name>
  <game data="800000000003600000070090200050007000000045700000100030001000068008500010090000400"/>
</opensudoku>
