data_files = files(
  'ash_raiders/default.txt',
  'cocked_hat.cfg',
  'cooks_toque.cfg',
  'deep_delvers/default.txt',
  'dwarf.txt',
  'elf.txt',
  'field_kitchen/cook.txt',
  'generic.txt',
  'glade_wardens/default.txt',
  'hedge_college/epithet.txt',
  'hedge_college/scholar.txt',
  'human.txt',
  'human/female.txt',
  'human/female/given.txt',
  'human/male.txt',
  'human/male/given.txt',
  'human/surname.txt',
  'orc.txt',
  'sailor_cap.cfg',
  'salt_rovers/nickname.txt',
  'salt_rovers/officer.txt',
  'salt_rovers/sailor.txt',
  'starry_hat.cfg',
  'town.txt',
  'town/after.txt',
  'town/before.txt',
  'town/plain.txt',
  'town_watch/default.txt',
  'types.txt',
)

# These are apart, since they have no ids and don't count in the fingerprint.
modifier_files = files(
  'modifiers/a.modifier',
  'modifiers/ordinal.modifier',
  'modifiers/past.modifier',
  'modifiers/plural.modifier',
  'modifiers/possessive.modifier',
  'modifiers/respell.modifier',
)

subdir('stock')
