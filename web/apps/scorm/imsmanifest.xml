<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="morabaraba" version="1"
          xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
          xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="morabaraba-course">
    <organization identifier="morabaraba-course">
      <title>Morabaraba</title>
      <item identifier="morabaraba-item" identifierref="morabaraba-game" isvisible="true">
        <title>Morabaraba</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="morabaraba-game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="page.css"/>
      <file href="scorm.js"/>
      <file href="morabaraba.js"/>
      <file href="NOTICES.txt"/>
    </resource>
  </resources>
</manifest>
