<script lang="ts" module>
  const PATHS = {
    menu: "M4 7h16M4 12h16M4 17h16",
    close: "M6 6l12 12M18 6 6 18",
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    again: "M4 5v5h5M4.5 10A8 8 0 1 1 5 15.5",
    list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
    undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
    help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.2",
    chat: "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1Z",
    people:
      "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM3 20c0-7 12-7 12 0M16 4.5a3.5 3.5 0 0 1 0 6.3M18 14.8c2 .9 3 2.6 3 5.2",
    person: "M12 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM4.5 21c0-8.5 15-8.5 15 0",
    bomb: "M10.5 21a7 7 0 1 0 0-14 7 7 0 0 0 0 14ZM15.5 9l3-3M19 2.5v1M21.5 5.5h-1M7 14a3.5 3.5 0 0 1 3.5-3.5",
    graph: "M4 4v16h16M7 15l4-5 3 3 5-7",
    link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
    sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
    cup: "M8 4h8v6a4 4 0 0 1-8 0ZM8 6H4.5v1.5A3.5 3.5 0 0 0 8 11M16 6h3.5v1.5A3.5 3.5 0 0 1 16 11M12 14v6M8.5 20h7",
    plus: "M12 5v14M5 12h14",
    send: "M4 12 20 4l-5 16-3-7-8-1Z",
    phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1ZM11 18h2",
    home: "M4 11l8-7 8 7M6 10v10h12V10",
    pause: "M9 5v14M15 5v14",
    play: "M8 5v14l11-7Z",
    flag: "M6 21V4h12l-3 4 3 4H6",
    book: "M12 6C10 4 6 4 4 5v14c2-1 6-1 8 1 2-2 6-2 8-1V5c-2-1-6-1-8 1Zm0 0v14",
    bot: "M6 8h12a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1ZM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5",
    chip: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18Zm0-4.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9ZM12 3v4.5M12 16.5V21M3 12h4.5M16.5 12H21",
    bulb: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5Z",
    percent:
      "M19 5 5 19M7 9.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5ZM17 19.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5Z",
    key: "M8 19a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM11 12l9-8M16.5 7.5l3 3",
    bell: "M6 17V11a6 6 0 0 1 12 0v6l1.5 1.5h-15ZM10 21h4",
    clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM12 7v5l3 2",
    trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    cards: "M10 7h9v14h-9ZM7 18 3.5 5.5 12 3l.6 2",
    smile: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM8.5 14q3.5 4 7 0M9.5 9.5v.5M14.5 9.5v.5",
    leave: "M14 4H6v16h8M11 12h10M18 8.5l3.5 3.5-3.5 3.5",
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name, size = "22px" }: { name: IconName; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" style:width={size} style:height={size} aria-hidden="true">
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
