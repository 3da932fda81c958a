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
INSERT INTO "deals" VALUES('9f54304afb7bd3913dfc',1,1,'170141183460469231731687303715884105728','{"format": 1, "name": "reconstructed", "house_rules": [], "limits": {"source": "recalled", "confirmed": ["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"], "white_dice": 4, "coloured_dice": 3, "display": 4, "guests_per_turn": [1, 1, 1, 1, 1], "noble_prices": [9, 14, 18], "schnapps_kept": 4, "signature_tiles": 40}, "starting_deck": {"source": "designed", "confirmed": ["cards"], "regulars": {"regular1": 3, "regular2": 4}, "cards": ["server", "table", "brewer"]}, "patrons": {"regular1": {"source": "recalled", "confirmed": [], "die": 1, "vp": 0}, "regular2": {"source": "recalled", "confirmed": [], "die": 2, "vp": 0}, "noble": {"source": "recalled", "confirmed": ["vp"], "die": 2, "vp": 10}}, "tavern_cards": {"bard": {"source": "designed", "confirmed": ["cost", "count", "module"], "cost": 1, "vp": 0, "count": 18, "module": 3}, "barback": {"source": "designed", "confirmed": [], "cost": 2, "vp": 0, "count": 16, "module": 1}, "dishwasher": {"source": "designed", "confirmed": ["cost"], "cost": 3, "vp": 1, "count": 16, "module": 1}, "server": {"source": "designed", "confirmed": [], "cost": 4, "vp": 1, "count": 16, "module": 1}, "table": {"source": "designed", "confirmed": [], "cost": 5, "vp": 2, "count": 16, "module": 1}, "brewer": {"source": "designed", "confirmed": [], "cost": 6, "vp": 2, "count": 16, "module": 1}}, "areas": {"safe": {"source": "designed", "confirmed": [], "gives": [2, 5], "cost": 6, "discount": 0}, "storage": {"source": "designed", "confirmed": ["gives"], "gives": [2, 5], "cost": 7, "discount": 0}, "barrel": {"source": "designed", "confirmed": ["gives"], "gives": [1, 2], "cost": 8, "discount": 0}, "cashbox": {"source": "designed", "confirmed": ["gives"], "gives": [1, 3], "cost": 10, "discount": 0}, "monk": {"source": "designed", "confirmed": [], "gives": [1, 2], "cost": 11, "discount": 0}, "dishwasher": {"source": "recalled", "confirmed": ["cost", "discount"], "gives": [0, 1], "cost": 9, "discount": 3}, "server": {"source": "recalled", "confirmed": ["gives"], "gives": [0, 1], "cost": 12, "discount": 4}, "table": {"source": "recalled", "confirmed": ["gives"], "gives": [3, 4], "cost": 15, "discount": 5}, "brewer": {"source": "recalled", "confirmed": ["gives"], "gives": [1, 2], "cost": 18, "discount": 6}}, "guests": {"peasant": {"source": "designed", "confirmed": [], "cost": 3, "die": 3, "vp": 1, "count": 8, "module": 1, "pile": true, "bonus": "", "name": null, "picture": null}, "shepherd": {"source": "designed", "confirmed": [], "cost": 4, "die": 4, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "pedlar": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "thalers 2", "name": null, "picture": null}, "drayman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 1, "pile": false, "bonus": "card barback", "name": null, "picture": null}, "watchman": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "miller": {"source": "designed", "confirmed": [], "cost": 5, "die": 5, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "cook": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "card dishwasher", "name": null, "picture": null}, "pilgrim": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 1, "pile": false, "bonus": "monastery 1", "name": null, "picture": null}, "hunter": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "weaver": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "smith": {"source": "designed", "confirmed": [], "cost": 6, "die": 6, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "", "name": null, "picture": null}, "matchmaker": {"source": "designed", "confirmed": [], "cost": 6, "die": 4, "vp": 3, "count": 2, "module": 1, "pile": false, "bonus": "card server", "name": null, "picture": null}, "nun": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "tailor": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "thalers 3", "name": null, "picture": null}, "bailiff": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 1, "pile": false, "bonus": "remove", "name": null, "picture": null}, "carpenter": {"source": "designed", "confirmed": [], "cost": 7, "die": 5, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card table", "name": null, "picture": null}, "merchant": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "thalers 4", "name": null, "picture": null}, "abbess": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 1, "pile": false, "bonus": "monastery 2", "name": null, "picture": null}, "maltster": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 4, "count": 2, "module": 1, "pile": false, "bonus": "card brewer", "name": null, "picture": null}, "goldsmith": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 1, "pile": false, "bonus": "thalers 5", "name": null, "picture": null}, "gossip": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 2, "module": 3, "pile": false, "bonus": "reputation 1", "name": null, "picture": null}, "herbalist": {"source": "designed", "confirmed": [], "cost": 4, "die": 3, "vp": 1, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "crier": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 2, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "distiller": {"source": "designed", "confirmed": [], "cost": 5, "die": 4, "vp": 2, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "apothecary": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "schnapps 1", "name": null, "picture": null}, "poet": {"source": "designed", "confirmed": [], "cost": 6, "die": 5, "vp": 3, "count": 1, "module": 3, "pile": false, "bonus": "reputation 2", "name": null, "picture": null}, "chronicler": {"source": "designed", "confirmed": [], "cost": 7, "die": 6, "vp": 4, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}, "herald": {"source": "designed", "confirmed": [], "cost": 8, "die": 6, "vp": 5, "count": 1, "module": 3, "pile": false, "bonus": "reputation 3", "name": null, "picture": null}}, "summer": {"source": "designed", "confirmed": [], "rounds": [["counter_guest"], ["card peasant or card barback"], ["die or card dishwasher"], ["counter_guest"], ["card table or card brewer"], ["die or card server"], ["counter_guest"], ["upgrade"]], "schnapps_tiles": {}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "thalers 2", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "thalers 3", "15": "card table", "17": "remove", "19": "card brewer", "22": "card noble"}}, "winter": {"source": "designed", "confirmed": ["schnapps_tiles"], "rounds": [["counter_guest"], ["schnapps 1", "side tips or side toast"], ["side renovate or side scare"], ["counter_guest"], ["side encore or side juggle"], ["die or card server"], ["counter_guest"], ["schnapps 1", "upgrade"]], "schnapps_tiles": {"3": 2, "5": 1, "6": 2}, "monastery_length": 22, "monastery": {"3": "card barback", "5": "schnapps 1", "7": "card dishwasher", "9": "remove", "11": "card server", "13": "schnapps 1", "15": "card table", "17": "thalers 3", "19": "card brewer", "22": "card noble"}}, "sides": {"tips": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": ["thalers 2"]}, "toast": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["beer 3"]}, "renovate": {"source": "booklet", "confirmed": [], "cost": 5, "bonuses": ["upgrade", "card noble"]}, "scare": {"source": "booklet", "confirmed": [], "cost": 2, "bonuses": ["eject"]}, "encore": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}, "juggle": {"source": "booklet", "confirmed": [], "cost": 1, "bonuses": []}}, "reputation": {"source": "designed", "confirmed": [], "track": [1, 2, 3, 4, "schnapps 1", 5, 6, "signature", 7, "schnapps 1 or remove", 8, "card noble"]}, "start_cards": {"source": "booklet", "confirmed": [], "shown": 3, "cards": [["card server", "card table", "card brewer"], ["card bard", "card barback", "card brewer", "card server"], ["monastery 3", "dismiss", "dismiss"], ["schnapps 1", "upgrade table"], ["card bard", "card table", "upgrade storage", "beer 5"], ["card server", "upgrade server"], ["card dishwasher", "dismiss", "upgrade cashbox"]]}, "guest_book": {"source": "designed", "confirmed": ["row_bonus"], "row_bonus": "card noble", "columns": [{"costs": [3, 4], "cells": ["", "reputation 1", "card barback", "schnapps 1"]}, {"costs": [5], "cells": ["reputation 1", "card dishwasher", "schnapps 1", "card server"]}, {"costs": [6], "cells": ["card barback", "schnapps 1", "card server", "card table"]}, {"costs": [7, 8], "cells": ["reputation 1", "reputation 3", "card table", "card noble"]}]}}','12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.7989052119111814499e+09,NULL,0);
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
	moves TEXT NOT NULL, gestures TEXT DEFAULT '[]' NOT NULL, proxies TEXT DEFAULT '' NOT NULL, private TEXT DEFAULT '' NOT NULL, clock TEXT DEFAULT '' NOT NULL, deadline DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('9f54304afb7bd3913dfc',4,2,1.79890521193112492559e+09,0,0,'{"module": 1, "round": 1, "to_move": 0, "deciders": [0, 1, 2], "scores": [5, 5, 5], "winners": []}','{"chairs": [{"name": "Ada", "member": 0, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null}, {"name": "Bob", "member": 1, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": "63a819e866f1db2281e5eca1c43658d866dc140047f5405cb60bc7c382a9cb6e"}, {"name": "Cy", "member": 3, "bot": null, "orders": {"draft": "ask", "faces": [], "answers": []}, "bot_played": false, "resigned": false, "asked": null, "uses_page": false, "claimed_by": null}], "tokens": ["3067f27982bf82741803530e8a8a544fb43d27e6c59a8b7195bb8fe3c4d58708", "e2a0d3b9bad0b019b9689027181980748ecadc1d5fddaee395b9f99ea5060cb5", "9ec9cc2d61e483db17cfd42fa23ef90bcea40b1f71da90e30719381a7bc00298", "2fdc4d8fef3d489759ccb2c4e84d78c8f736970fbb4e5a311722c828ee94ea96"], "invite": "8d73c4aff7f9540bfcfd18be212856c0e8319a3057ccdfc3102781ac77ea1818", "revoked": 0, "online": true, "hints": false, "pace": {"kind": "tonight", "minutes": null}, "known_deal": false, "own_rules": false, "hinted": [], "occasion": null, "rematch": null, "before_house_rules": null, "deal": 0, "departed": [], "abandon_votes": [], "abandoned": false}','[{"number": 1, "seat": 2, "name": "Cy", "text": "", "is_new_link": true}]','','[]','','{"early":{},"changes":{}}','{"used":{},"missed":{},"wait":null,"paused":null}',0.0);
CREATE TABLE keyrings (
	player VARCHAR(64) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	token VARCHAR(64) NOT NULL, 
	sealed BLOB NOT NULL, 
	added DOUBLE NOT NULL, 
	PRIMARY KEY (player, game, token)
);
INSERT INTO "keyrings" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','9f54304afb7bd3913dfc','3067f27982bf82741803530e8a8a544fb43d27e6c59a8b7195bb8fe3c4d58708',X'A05BA9C9E3B5746D46F15306B24941528F7F19985590405D7AE889174AC87268',1.79890521196812319757e+09);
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
COMMIT;
