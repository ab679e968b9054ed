import { layoutFor } from "../../src/web/game/pageLayout";

// 4:3 and 16:9, each without and with the inventory strip.
test.each([800 / 600, 800 / 672, 1067 / 600, 1067 / 672])(
  "a room of shape %f takes nine tenths of what fits, and leaves room for the controls",
  (aspect) => {
    const faults = [];
    for (let width = 390; width <= 1440; width += 7)
      for (let height = 390; height <= 900; height += 5) {
        const { name, roomWidth } = layoutFor({ width, height }, aspect);
        const share = roomWidth / Math.min(width, height * aspect);
        const [across, down] = [width - roomWidth, height - roomWidth / aspect];
        const hasRoom = {
          under: across >= 36 && down >= 36,
          beside: across >= 200,
          upright: down >= 300,
        }[name];
        if (share < 0.9 || share > 1.003 || !hasRoom) faults.push([width, height]);
      }
    expect(faults).toEqual([]);
  },
);
