<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pc" tilewidth="8" tileheight="16" tilecount="256" columns="16">
 <image source="pc.png" width="128" height="256"/>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="color" type="color" value="#ff80c040"/>
  </properties>
 </tile>
 <tile id="42" type="actor">
  <properties>
   <property name="actor" value="firefly"/>
  </properties>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16"><polygon points="0,0 8,0 8,-16"/></object>
  </objectgroup>
 </tile>
 <tile id="61" type="oneway"/>
 <tile id="94">
  <properties>
   <property name="material" value="thorns"/>
   <property name="background" type="color" value="#ff400000"/>
   <property name="glow" type="bool" value="true"/>
  </properties>
  <animation><frame tileid="94" duration="100"/><frame tileid="65" duration="100"/></animation>
 </tile>
</tileset>
