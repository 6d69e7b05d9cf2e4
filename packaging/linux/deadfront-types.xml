<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-deadfront-scenario">
    <comment>Deadfront scenario</comment>
    <comment xml:lang="fr">Scénario Deadfront</comment>
    <sub-class-of type="application/json"/>
    <icon name="deadfront"/>
    <glob pattern="*.z44"/>
  </mime-type>
  <mime-type type="application/x-memoir44-scenario">
    <comment>Memoir '44 scenario</comment>
    <comment xml:lang="fr">Scénario Mémoire 44</comment>
    <sub-class-of type="application/json"/>
    <icon name="deadfront"/>
    <glob pattern="*.m44"/>
  </mime-type>
  <mime-type type="application/x-deadfront-campaign">
    <comment>Deadfront campaign</comment>
    <comment xml:lang="fr">Campagne Deadfront</comment>
    <sub-class-of type="application/json"/>
    <icon name="deadfront"/>
    <glob pattern="*.c44"/>
  </mime-type>
</mime-info>
