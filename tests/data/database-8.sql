BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('8');
CREATE TABLE analyses (
	game VARCHAR(32) NOT NULL, 
	edition TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (game)
);
CREATE TABLE club_days (
	club VARCHAR(32) NOT NULL, 
	day VARCHAR(10) NOT NULL, 
	member INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	marks TEXT NOT NULL, 
	PRIMARY KEY (club, day, member)
);
CREATE TABLE club_keys (
	club VARCHAR(32) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	member INTEGER NOT NULL, 
	added DOUBLE NOT NULL, 
	PRIMARY KEY (club, player)
);
INSERT INTO "club_keys" VALUES('71db591b20b265a39ee8','9260473b7696ac5e495d0fe168a18b494a416d09b1f0a496e089ba9fdbb8e910',0,1.79891177706585788731e+09);
INSERT INTO "club_keys" VALUES('71db591b20b265a39ee8','2e13896f3f5680ff30b32285f718f24c0a195b8b211bd357fc11014955ae3a7c',1,1.7989117770904073715e+09);
INSERT INTO "club_keys" VALUES('71db591b20b265a39ee8','cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1,1.798911779122433424e+09);
CREATE TABLE club_results (
	game VARCHAR(32) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	ended DOUBLE NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (game)
);
INSERT INTO "club_results" VALUES('d1cd8d375621f95ea8be','71db591b20b265a39ee8',1.79891177905912041665e+09,'{"game": "d1cd8d375621f95ea8be", "ended": 1798911779.0591204, "module": 1, "house_rules": [], "set_name": null, "seats": [{"member": 0, "name": "Ada", "bot": null, "score": 113, "place": 2, "resigned": true}, {"member": 1, "name": "Bob", "bot": null, "score": 28, "place": 1, "resigned": false}], "marks": ["bot"]}');
CREATE TABLE clubs (
	id VARCHAR(32) NOT NULL, 
	state TEXT NOT NULL, 
	components TEXT, 
	client VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('71db591b20b265a39ee8','{"name":"Thursdays","invite":"752f09a25d7989599b46aa0e","founder":1,"members":[{"name":"Ada","has_left":false,"claimed_by":"02713337f38e4d5c5a6d4d2ca4733ba3de6a9d3d91ada2759e45b5a41d2d0a90","claimed_at":1798911779.1534238,"mu":22.364610506859503,"sigma":8.06590141354368,"games":1,"wins":0,"ahead_of":{}},{"name":"Bob","has_left":false,"claimed_by":null,"claimed_at":0.0,"mu":27.635389493140497,"sigma":8.06590141354368,"games":1,"wins":1,"ahead_of":{"0":1}}],"usual":{"module":1,"players":2,"house_rules":[],"hints":false,"pace":{"kind":"tonight","minutes":null}},"set_name":null,"records":{}}',NULL,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0');
CREATE TABLE deals (
	id VARCHAR(32) NOT NULL, 
	rules INTEGER NOT NULL, 
	module INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	components TEXT NOT NULL, 
	client VARCHAR(64) NOT NULL, 
	created DOUBLE NOT NULL, position TEXT, resumed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "deals" VALUES('3632e5d10f9de5416bbc',1,1,'170141183460469231731687303715884105728','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79891177700658202176e+09,NULL,0);
INSERT INTO "deals" VALUES('d1cd8d375621f95ea8be',1,1,'170141183460469231731687303715884105729','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79891177710272407537e+09,NULL,0);
INSERT INTO "deals" VALUES('75a822b34e38140307cd',1,1,'170141183460469231731687303715884105730','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79891177910268521304e+09,NULL,0);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	revision INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	moved DOUBLE NOT NULL, 
	finished BOOLEAN NOT NULL, 
	server_to_move BOOLEAN NOT NULL, 
	summary TEXT NOT NULL, 
	seating TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	moves TEXT NOT NULL, gestures TEXT DEFAULT '[]' NOT NULL, proxies TEXT DEFAULT '' NOT NULL, private TEXT DEFAULT '' NOT NULL, clock TEXT DEFAULT '' NOT NULL, deadline DOUBLE DEFAULT '0' NOT NULL, club VARCHAR(32) DEFAULT '' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('3632e5d10f9de5416bbc',4,2,1.79891177703140044217e+09,0,0,'{"module": 1, "round": 1, "to_move": 0, "deciders": [0, 1, 2], "scores": [5, 5, 5], "winners": []}','{"chairs": [{"name": "Ada", "member": 0, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": null}, {"name": "Bob", "member": 1, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": "a32a810a842b91713e2a8198a62df91def81f118f1072043a5cb13c8ac205409", "club_member": null}, {"name": "Cy", "member": 3, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": null}], "tokens": ["84afb71cc9ace8beac9870965f9cba5fa2fbee0de4179d2e6874956925e09c75", "0083c1a2327df5aa610cf44c1dfde52f0e232ebba770e886a0cb600d4c529259", "ff285698415f76b5e96e671f96d875c53626f7243dc63d3d40922262e48227de", "bfae474519e9296dd850a84f68c48db59f6c38e20d2c645306e646557bad57e0"], "invite": "9a984b42bae0e9482e4c0db0da69329114d6ae13e325fa52fcf43ae1bd4c8289", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "tonight", "minutes": null}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [], "abandoned": false, "club": null}','[{"number": 1, "seat": 2, "name": "Cy", "text": "", "is_new_link": true}]','','[]','','{"early":{},"changes":{}}','{"used":{},"missed":{},"wait":null,"paused":null}',0.0,'');
INSERT INTO "games" VALUES('d1cd8d375621f95ea8be',106,105,1.79891177905912041665e+09,1,0,'{"module": 1, "round": 8, "to_move": null, "deciders": [], "scores": [113, 28], "winners": [1]}','{"chairs": [{"name": "Ada", "member": 0, "bot": "normal", "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": true, "resigned": true, "asked": null, "uses_page": false, "claimed_by": null, "club_member": 0}, {"name": "Bob", "member": 1, "bot": "random", "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": true, "resigned": false, "asked": null, "uses_page": true, "claimed_by": null, "club_member": 1}], "tokens": ["43032a386023eed8225305f958b744cf6fcfb051aaf9f779a252da14e93e7a05", "1a1f32bbebee993e857acfdd21a10163705cee1ca6c11e2b24a9c61539c5a87c"], "invite": "571ffa267a754efdf6f3342a0900c87eb55c09ad2e2c7ea34dfaa61e35532c94", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "tonight", "minutes": null}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [], "abandoned": false, "club": "71db591b20b265a39ee8"}','[]','keep
redraw
draft 1
draft 6
draft 6
draft 1
draft 5
draft 4
draft 4
draft 3
place 6 brewer
place 5 monk
place 1 brewer
place 4 barrel
place 4 cashbox
ready
serve 4 cashbox
serve 5 monk
serve 4 barrel
serve 1 brewer
serve 6 brewer
recruit weaver
buy server
end
place 1 barrel
place 6 brewer
place 3 cashbox
ready
serve 1 barrel
serve 6 brewer
serve 3 cashbox
end
choose card barback
choose card barback
keep
draft 1
draft 2
draft 5
draft 6
draft 5
draft 4
draft 5
draft 3
place 5 barrel
place 1 brewer
ready
place 5 cashbox
recruit peasant
move 1 brewer regular1
serve 5 barrel
buy dishwasher
place 2 regular2
buy barback
end
place 6 brewer
place 4 weaver
place 2 regular2
place 4 barrel
place 3 cashbox
ready
serve 2 regular2
serve 4 weaver
serve 3 cashbox
serve 4 barrel
serve 6 brewer
upgrade storage
end
choose card dishwasher
choose card dishwasher
keep
draft 1
draft 2
draft 1
draft 1
draft 5
draft 3
draft 6
draft 3
place 6 brewer
place 1 noble
place 1 brewer
place 5 cashbox
ready
serve 1 noble
serve 5 cashbox
serve 1 brewer
serve 6 brewer
recruit tailor
upgrade dishwasher 1
end
place 3 peasant
place 1 barrel
place 3 cashbox
place 2 regular2
ready
serve 1 barrel
serve 3 peasant
serve 3 cashbox
upgrade dishwasher 2
serve 2 regular2
recruit peasant
buy barback
end
redraw
keep
draft 4
draft 5
draft 6
draft 3
draft 3
draft 4
draft 5
draft 5
place 6 barrel
place 3 peasant
ready
serve 6 barrel
place 5 monk
serve 3 peasant
buy server
place 3 cashbox
end
place 5 tailor
place 5 brewer
place 4 barrel
place 3 cashbox
ready
serve 5 tailor
serve 3 cashbox
serve 4 barrel
serve 5 brewer
buy server
end
choose card brewer
choose card table
keep
draft 1
draft 3
draft 2
draft 1
draft 6
draft 5
draft 3
draft 4
place 6 brewer
place 3 weaver
place 2 regular2
place 2 regular2
place 1 brewer
place 3 barrel
place 3 cashbox
ready
serve 2 regular2
serve 2 regular2
serve 3 weaver
upgrade cashbox
serve 3 cashbox
serve 3 barrel
serve 1 brewer
serve 6 brewer
upgrade server 3
recruit maltster
buy barback
end
place 5 monk
place 2 peasant
place 1 barrel
ready
place 4 cashbox
move 2 peasant regular2
move 1 barrel brewer
serve 5 monk
place 3 barrel
buy dishwasher
recruit peasant
end
choose card server
choose card server
keep
draft 5
draft 6
draft 4
draft 2
draft 3
draft 6
draft 2
draft 4
ready
place 2 noble
place 5 cashbox
place 5 brewer
buy server
place 4 barrel
end
place 6 maltster
place 6 brewer
place 4 monk
place 2 noble
place 2 barrel
place 2 cashbox
ready
serve 6 maltster
serve 2 noble
serve 2 cashbox
serve 4 monk
serve 2 barrel
serve 6 brewer
upgrade safe
buy barback
end
redraw
keep
redraw
draft 1
draft 2
draft 6
draft 3
draft 3
draft 6
draft 4
draft 3
place 6 maltster
place 4 weaver
place 1 brewer
place 3 barrel
place 2 cashbox
ready
serve 6 maltster
serve 4 weaver
serve 2 cashbox
upgrade barrel
serve 3 barrel
serve 1 brewer
upgrade brewer 3
buy server
nobles 1
end
place 3 peasant
place 2 barrel
place 4 cashbox
ready
move 4 cashbox brewer
place 3 cashbox
move 2 barrel regular2
place 6 barrel
buy barback
recruit watchman
remove regular2
serve 3 peasant
end
choose upgrade monk
choose upgrade table
redraw
keep
draft 1
draft 1
draft 1
draft 3
draft 4
draft 3
draft 3
draft 4
place 3 cashbox
place 4 barrel
place 1 regular1
place 1 regular2
ready
move 3 cashbox watchman
serve 1 regular2
buy table
move 1 regular1 brewer
move 4 barrel cashbox
buy dishwasher
end
place 4 tailor
place 1 brewer
place 1 brewer
place 3 barrel
place 3 cashbox
ready
serve 4 tailor
serve 3 cashbox
serve 3 barrel
serve 1 brewer
serve 1 brewer
nobles 1
upgrade monk
end
','[]','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','{"early":{},"changes":{}}','{"used":{},"missed":{},"wait":null,"paused":null}',0.0,'');
INSERT INTO "games" VALUES('75a822b34e38140307cd',0,0,1.79891177909938025474e+09,0,0,'{"module": 1, "round": 1, "to_move": null, "deciders": [], "scores": [5, 5], "winners": []}','{"chairs": [{"name": "Ada", "member": 0, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": 0}, {"name": null, "member": null, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": null}], "tokens": ["31f00a1fc743b5ab7cd54973e28856414e7b1d0af405a1a5d55ec870b0385daf"], "invite": "8b48764beca51990c20c0d3f4d48bfa7d023296dceab9734c0483e80370dfc5b", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "tonight", "minutes": null}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [], "abandoned": false, "club": "71db591b20b265a39ee8"}','[]','','[]','','{"early":{},"changes":{}}','{"used":{},"missed":{},"wait":null,"paused":null}',0.0,'71db591b20b265a39ee8');
CREATE TABLE keyrings (
	player VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	token VARCHAR(64) NOT NULL, 
	sealed BLOB NOT NULL, 
	added DOUBLE NOT NULL, 
	PRIMARY KEY (player, game, token)
);
INSERT INTO "keyrings" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','3632e5d10f9de5416bbc','84afb71cc9ace8beac9870965f9cba5fa2fbee0de4179d2e6874956925e09c75',X'3C60E831E6C317D7C6C8505EA787C71DAD5D17063A34B5393BF7082C416AFAE8',1.79891177705580472944e+09);
INSERT INTO "keyrings" VALUES('9260473b7696ac5e495d0fe168a18b494a416d09b1f0a496e089ba9fdbb8e910','d1cd8d375621f95ea8be','43032a386023eed8225305f958b744cf6fcfb051aaf9f779a252da14e93e7a05',X'52CCEA28872294DC49391F988748608D762A3EC6D3A80CF7FD0D66EC39093F8D',1.79891177710690283774e+09);
INSERT INTO "keyrings" VALUES('2e13896f3f5680ff30b32285f718f24c0a195b8b211bd357fc11014955ae3a7c','d1cd8d375621f95ea8be','1a1f32bbebee993e857acfdd21a10163705cee1ca6c11e2b24a9c61539c5a87c',X'F1A55DF84832E92089C615570D883909BBC97B1443ACDA71B592DB46964D4035',1.79891177711397743221e+09);
INSERT INTO "keyrings" VALUES('9260473b7696ac5e495d0fe168a18b494a416d09b1f0a496e089ba9fdbb8e910','75a822b34e38140307cd','31f00a1fc743b5ab7cd54973e28856414e7b1d0af405a1a5d55ec870b0385daf',X'718ED7DAD226A79D5B0E7F4F5F3B0C9D65D9AD6F5293FB8D8000E895E3FF7777',1.79891177911208367343e+09);
CREATE TABLE presence (
	game VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	connected BOOLEAN NOT NULL, 
	seen DOUBLE NOT NULL, looking BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game, member, process)
);
CREATE TABLE server_values (
	name VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE subscriptions (
	game VARCHAR(32) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	member INTEGER NOT NULL, 
	subscription TEXT NOT NULL, 
	renewed DOUBLE NOT NULL, 
	PRIMARY KEY (game, device)
);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,0.0,0.0);
CREATE INDEX deals_by_client ON deals (client, created);
CREATE INDEX games_for_the_server ON games (server_to_move);
CREATE INDEX presence_by_process ON presence (process);
CREATE INDEX subscriptions_by_device ON subscriptions (device);
CREATE INDEX games_by_deadline ON games (deadline);
CREATE INDEX keyrings_by_game ON keyrings (game);
CREATE INDEX games_by_club ON games (club);
CREATE INDEX club_keys_by_player ON club_keys (player);
CREATE INDEX club_results_by_club ON club_results (club, ended);
COMMIT;
