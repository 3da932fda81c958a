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
	approved BOOLEAN NOT NULL, 
	added DOUBLE NOT NULL, 
	PRIMARY KEY (club, player)
);
INSERT INTO "club_keys" VALUES('483acb97112cf7d6c18c','9260473b7696ac5e495d0fe168a18b494a416d09b1f0a496e089ba9fdbb8e910',0,1,1.79890704272204113006e+09);
INSERT INTO "club_keys" VALUES('483acb97112cf7d6c18c','9cf395ddb268aef3f52b8c907255334a179dad0d121f0b3379d5a3230225136e',1,1,1.79890704275991225244e+09);
INSERT INTO "club_keys" VALUES('483acb97112cf7d6c18c','cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',1,1,1.7989070455923256874e+09);
CREATE TABLE club_results (
	game VARCHAR(32) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	ended DOUBLE NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (game)
);
INSERT INTO "club_results" VALUES('3f86a54bc0a9654ed941','483acb97112cf7d6c18c',1.79890704555824542049e+09,'{"game": "3f86a54bc0a9654ed941", "ended": 1798907045.5582454, "module": 1, "house_rules": [], "set_name": null, "seats": [{"member": 0, "name": "Ada", "bot": null, "score": 113, "place": 2, "resigned": true}, {"member": 1, "name": "Bob", "bot": null, "score": 28, "place": 1, "resigned": false}], "marks": ["bot"]}');
CREATE TABLE clubs (
	id VARCHAR(32) NOT NULL, 
	state TEXT NOT NULL, 
	components TEXT, 
	client VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('483acb97112cf7d6c18c','{"name":"Thursdays","invite":"61111b7c488cfe2eb3477651","members":[{"name":"Ada","has_left":false,"mu":22.364610506859503,"sigma":8.06590141354368,"games":1,"wins":0,"ahead_of":{}},{"name":"Bob","has_left":false,"mu":27.635389493140497,"sigma":8.06590141354368,"games":1,"wins":1,"ahead_of":{"0":1}}],"usual":{"module":1,"players":2,"house_rules":[],"hints":false,"pace":{"kind":"tonight","minutes":null}},"set_name":null,"records":{}}',NULL,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0');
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
INSERT INTO "deals" VALUES('907ab5fc645bec9257ce',1,1,'170141183460469231731687303715884105728','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79890704261511373517e+09,NULL,0);
INSERT INTO "deals" VALUES('3f86a54bc0a9654ed941',1,1,'170141183460469231731687303715884105729','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79890704277907848354e+09,NULL,0);
INSERT INTO "deals" VALUES('580e25278ae5bc6a00c6',1,1,'170141183460469231731687303715884105730','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.7989070455817959309e+09,NULL,0);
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
INSERT INTO "games" VALUES('907ab5fc645bec9257ce',4,2,1.79890704263943719868e+09,0,0,'{"module": 1, "round": 1, "to_move": 0, "deciders": [0, 1, 2], "scores": [5, 5, 5], "winners": []}','{"chairs": [{"name": "Ada", "member": 0, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": null}, {"name": "Bob", "member": 1, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": "963414ddc691e5aee35b530ee1936d17a4b4d9b6dea23434cf627be17e3903cd", "club_member": null}, {"name": "Cy", "member": 3, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": null}], "tokens": ["13d709bf2f70cce6efd05b0e9d0fe4312defd548cd2eaf0e5fdb4aaea100d3f2", "4ccc4195b9a6a935ddc039d5636094465fcdb09db43bc087344f46260eb77e1b", "27082e3086a60e612c1f5a5d30a80a986c721a4bb583406bbe0b10b1580edcec", "501e19f236de36f099a0d3302c65f86e5a2ab00a821d1c1904f4fbaacc476b23"], "invite": "0230bf87f46074c4a9766aec4f6b0f4ca5579da32d8a94d009e9fa2b888fd5a0", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "tonight", "minutes": null}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [], "abandoned": false, "club": null}','[{"number": 1, "seat": 2, "name": "Cy", "text": "", "is_new_link": true}]','','[]','','{"early":{},"changes":{}}','{"used":{},"missed":{},"wait":null,"paused":null}',0.0,'');
INSERT INTO "games" VALUES('3f86a54bc0a9654ed941',106,105,1.79890704555824542049e+09,1,0,'{"module": 1, "round": 8, "to_move": null, "deciders": [], "scores": [113, 28], "winners": [1]}','{"chairs": [{"name": "Ada", "member": 0, "bot": "normal", "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": true, "resigned": true, "asked": null, "uses_page": false, "claimed_by": null, "club_member": 0}, {"name": "Bob", "member": 1, "bot": "random", "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": true, "resigned": false, "asked": null, "uses_page": true, "claimed_by": null, "club_member": 1}], "tokens": ["749014485f2a4a2dc042f7ae1fc3bb3f99ab1fa7bb0e2817ec6045478e3432be", "f2b5418af8c7972c24b0661ed9bc60ae550a3c7bafdd945a06e15519a0f83424"], "invite": "2bd014cf097004fcdc0d6a46d23bcbd2ce130e83ce81d420fc82e5f71d40e946", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "tonight", "minutes": null}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [], "abandoned": false, "club": "483acb97112cf7d6c18c"}','[]','keep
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
INSERT INTO "games" VALUES('580e25278ae5bc6a00c6',0,0,1.79890704557902240748e+09,0,0,'{"module": 1, "round": 1, "to_move": null, "deciders": [], "scores": [5, 5], "winners": []}','{"chairs": [{"name": "Ada", "member": 0, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": 0}, {"name": null, "member": null, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null, "club_member": null}], "tokens": ["a6d51611ee2bff8d01a167ca16a45765aac7e80cecd0b639cbe27a8092e7934f"], "invite": "9a56bfacff6496286833d964f65317c21ac81924a91532749249bdc30a2cf4c5", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "tonight", "minutes": null}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [], "abandoned": false, "club": "483acb97112cf7d6c18c"}','[]','','[]','','{"early":{},"changes":{}}','{"used":{},"missed":{},"wait":null,"paused":null}',0.0,'483acb97112cf7d6c18c');
CREATE TABLE keyrings (
	player VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	token VARCHAR(64) NOT NULL, 
	sealed BLOB NOT NULL, 
	added DOUBLE NOT NULL, 
	PRIMARY KEY (player, game, token)
);
INSERT INTO "keyrings" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','907ab5fc645bec9257ce','13d709bf2f70cce6efd05b0e9d0fe4312defd548cd2eaf0e5fdb4aaea100d3f2',X'CE886E268C65A6A50B901E28D3A6D7ED29153E8B6F018BC6E6287E813D6E335C',1798907042.67326);
INSERT INTO "keyrings" VALUES('9260473b7696ac5e495d0fe168a18b494a416d09b1f0a496e089ba9fdbb8e910','3f86a54bc0a9654ed941','749014485f2a4a2dc042f7ae1fc3bb3f99ab1fa7bb0e2817ec6045478e3432be',X'EF63159A7D49703528B1C8F847F8A673F63571E7DE395DE5E57564487A8B91BC',1.79890704278633499144e+09);
INSERT INTO "keyrings" VALUES('9cf395ddb268aef3f52b8c907255334a179dad0d121f0b3379d5a3230225136e','3f86a54bc0a9654ed941','f2b5418af8c7972c24b0661ed9bc60ae550a3c7bafdd945a06e15519a0f83424',X'272D2F48B2C705BE51FA50C86A8A9090B439DC130AFBE410218D5A70AD1BD896',1.79890704280870318415e+09);
INSERT INTO "keyrings" VALUES('9260473b7696ac5e495d0fe168a18b494a416d09b1f0a496e089ba9fdbb8e910','580e25278ae5bc6a00c6','a6d51611ee2bff8d01a167ca16a45765aac7e80cecd0b639cbe27a8092e7934f',X'9A43A680B02D203ECFEFD3EA29D0A19E942A7CE61FC122752D4DF67AA45419C6',1.79890704558421087259e+09);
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
