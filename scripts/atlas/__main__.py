import shapely

from cosmopolis_app.atlas.places import COUNTRY, LAKE, PEAK, RIVER, STATE
from cosmopolis_app.atlas.shapes import INNER_BORDERS
from scripts.atlas import packing, politics, sources
from scripts.atlas.flags import write_flags
from scripts.atlas.nature import nature
from scripts.atlas.towns import towns

sources.fetch()
countries = politics.countries()
divisions = politics.divisions(countries)
states = [one for one in divisions if one.kind == STATE]
land = shapely.union_all([one.shape for one in countries.values()])
everything = [*countries.values(), *divisions, *nature([*countries.values(), *states], land)]
every_town = towns(states)
packing.name_them(everything)
shapes = {
    code + INNER_BORDERS: lines
    for code, lines in politics.inner_borders([one for one in states if one.is_current]).items()
}
for one in everything:
    one.shape = one.shape if one.id == politics.NOBODYS else packing.whole(one.shape)
shapes |= {one.id: one.shape for one in everything if one.kind != PEAK}
rough = {one.id for one in everything if one.kind not in (COUNTRY, STATE, RIVER, LAKE) and one.shape.area > 2}
packing.write_shapes(shapes, rough)
named = [one for one in everything if one.name and one.id != politics.NOBODYS]
packing.write_features(named, every_town)
packing.write_gazetteer(named, every_town)
packing.write_translations(named, every_town)
write_flags()
