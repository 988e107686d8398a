<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-suture">
    <comment>Suture game</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="suture"/>
    <glob pattern="*.suture"/>
    <!-- Above SQLite's own priority: a save is a database with our application id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="SUTU"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
