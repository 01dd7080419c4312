BOARDS.tiles = { cell: (tile) => (tile === "0" ? html("div", { class: "blank" }) : html("div", {}, tile)) };
