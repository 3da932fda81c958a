BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE deals (
	id VARCHAR(32) NOT NULL, 
	rules INTEGER NOT NULL, 
	module INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	components TEXT NOT NULL, 
	client VARCHAR(64) NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "deals" VALUES('aaaaaaaaaaaaaaaaaaaa',1,5,'216085167856105484954912905484231815657','{"format": 1, "name": "reconstructed", "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "die": 1, "vp": 0}, "regular2": {"source": "recalled", "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"cost": 2, "vp": 0, "count": 16}, "dishwasher": {"confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16}, "server": {"cost": 4, "vp": 1, "count": 16}, "table": {"cost": 5, "vp": 2, "count": 16}, "brewer": {"cost": 6, "vp": 2, "count": 16}}, "areas": {"safe": {"gives": [2, 5], "cost": 6}, "storage": {"confirmed": ["gives"], "gives": [2, 5], "cost": 7}, "barrel": {"confirmed": ["gives"], "gives": [1, 2], "cost": 8}, "cashbox": {"confirmed": ["gives"], "gives": [1, 3], "cost": 10}, "monk": {"gives": [1, 2], "cost": 11}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"cost": 3, "die": 3, "vp": 1, "count": 8, "pile": true}, "shepherd": {"cost": 4, "die": 4, "vp": 1, "count": 2}, "pedlar": {"cost": 4, "die": 3, "vp": 1, "count": 2, "bonus": "thalers 2"}, "drayman": {"cost": 4, "die": 3, "vp": 1, "count": 1, "bonus": "card barback"}, "watchman": {"cost": 4, "die": 3, "vp": 1, "count": 2, "bonus": "remove"}, "miller": {"cost": 5, "die": 5, "vp": 2, "count": 2}, "cook": {"cost": 5, "die": 4, "vp": 2, "count": 2, "bonus": "card dishwasher"}, "pilgrim": {"cost": 5, "die": 4, "vp": 2, "count": 2, "bonus": "monastery 1"}, "hunter": {"cost": 5, "die": 4, "vp": 2, "count": 1, "bonus": "remove"}, "weaver": {"cost": 5, "die": 4, "vp": 2, "count": 1, "bonus": "thalers 3"}, "smith": {"cost": 6, "die": 6, "vp": 3, "count": 2}, "matchmaker": {"cost": 6, "die": 4, "vp": 3, "count": 2, "bonus": "card server"}, "nun": {"cost": 6, "die": 5, "vp": 3, "count": 1, "bonus": "monastery 2"}, "tailor": {"cost": 6, "die": 5, "vp": 3, "count": 1, "bonus": "thalers 3"}, "bailiff": {"cost": 6, "die": 5, "vp": 3, "count": 1, "bonus": "remove"}, "carpenter": {"cost": 7, "die": 5, "vp": 4, "count": 2, "bonus": "card table"}, "merchant": {"cost": 7, "die": 6, "vp": 4, "count": 2, "bonus": "thalers 4"}, "abbess": {"cost": 7, "die": 6, "vp": 4, "count": 1, "bonus": "monastery 2"}, "maltster": {"cost": 8, "die": 6, "vp": 4, "count": 2, "bonus": "card brewer"}, "goldsmith": {"cost": 8, "die": 6, "vp": 5, "count": 1, "bonus": "thalers 5"}, "gossip": {"cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "bonus": "reputation 1"}, "herbalist": {"cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "bonus": "schnapps 1"}, "crier": {"cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "bonus": "reputation 2"}, "distiller": {"cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "bonus": "schnapps 1"}, "apothecary": {"cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "bonus": "schnapps 1"}, "poet": {"cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "bonus": "reputation 2"}, "chronicler": {"cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "bonus": "reputation 3"}, "herald": {"cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "bonus": "reputation 3"}}, "summer": {"rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "cost": 1}, "juggle": {"source": "booklet", "cost": 1}}, "reputation": {"track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79817366627064800267e+09);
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
	moves TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('aaaaaaaaaaaaaaaaaaaa',23,21,1.79817366719703793523e+09,0,0,'{"module": 5, "round": 1, "to_move": 0, "scores": [1, 1, 3], "winners": []}','{"chairs":[{"name":"Ada","member":0,"orders":{"draft":"faces","faces":[6,1],"answers":[{"round":2,"phase":"evening","move":"choose side tips"}]}},{"name":"Bob","member":1},{"bot":"easy"}],"tokens":["ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394","ccedf0893a46de5d785f8f08d62c047f265e9f9ccd3e991c25b95781fda98d97"],"invite":"fdb83a6ecf5a63e62d45787cb366bd7884af6e134cb6d82e883594e007add558","online":true}','[{"number": 1, "seat": 0, "text": "Cze\u015b\u0107"}]','start 7
dismiss regular2
start 7
dismiss regular2
start 2
redraw
redraw
keep
draft 5
draft 6
draft 2
draft 5
draft 5
draft 2
draft 6
draft 4
draft 4
draft 4
draft 6
draft 1
');
CREATE TABLE presence (
	game VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	connected BOOLEAN NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (game, member, process)
);
INSERT INTO "presence" VALUES('aaaaaaaaaaaaaaaaaaaa',0,'bfeb19f58467f640',0,1.79817366722379684443e+09);
CREATE INDEX deals_by_client ON deals (client, created);
CREATE INDEX games_for_the_server ON games (server_to_move);
CREATE INDEX presence_by_process ON presence (process);
COMMIT;
