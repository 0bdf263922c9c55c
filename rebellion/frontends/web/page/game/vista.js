// Paints a vista (graphics/vista.py) by casting a ray for each column, as the window's ray_caster.py does.

const FAR = 1e5;
const NEAREST = 0.02;
const { abs, ceil, floor, max, min, round } = Math;

/** Shade keeps more of its blue. */
function lit(pixel, light) {
  const cool = light + ((255 - light) >> 2);
  return (pixel & 0xff000000) | (((((pixel >> 16) & 255) * cool) >> 8) << 16) | (((((pixel >> 8) & 255) * light) >> 8) << 8) | (((pixel & 255) * light) >> 8);
}

/** A terrain's pictures, with their light worked in once. */
function prepare(given, pictureOf) {
  const { texels, cells, light, side_light: sideLight } = given;
  const [columns, rows] = [cells[0].length, cells.length];
  const sample = (look, x, y, height) => {
    const picture = look && pictureOf(look);
    return picture ? picture.pixels[floor((y * picture.height) / height) * picture.width + floor((x * picture.width) / texels)] : 0;
  };
  const plane = (part) => Uint32Array.from({ length: columns * rows * texels * texels }, (_, at) => {
    const [x, y] = [at % (columns * texels), floor(at / (columns * texels))];
    const look = given.blocks[cells[floor(y / texels)][floor(x / texels)]][part];
    const steps = light.length / rows / texels;
    return look ? lit(sample(look, x % texels, y % texels, texels), light[floor(y * steps)][floor(x * steps)]) : 0;
  });
  const upright = (look, height) => sideLight.map((each) =>
    Uint32Array.from({ length: texels * height }, (_, at) => lit(sample(look, floor(at / height), at % height, height), each)));
  const blocks = given.blocks.map((block) => ({
    height: block.height,
    screenHeight: block.screen_height,
    roofed: Boolean(block.ceiling),
    side: upright(block.side, block.height),
    screen: upright(block.screen, block.screen_height),
  }));
  return { ...given, columns, rows, grid: cells.flat().map((at) => blocks[at]), tops: plane("top"), ceilings: plane("ceiling"), sky: pictureOf(given.sky) };
}

export function createVistaPainter(width, height, canvasOfLook) {
  const image = new ImageData(width, height);
  const shown = new Uint32Array(image.data.buffer);
  const [colour, depth] = [new Uint32Array(width * height), new Float32Array(width * height)];
  const pictures = new Map();
  let [terrain, lastCamera] = [null, ""];

  function pictureOf(look) {
    if (!pictures.has(look)) {
      const canvas = canvasOfLook(look);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      pictures.set(look, { width: canvas.width, height: canvas.height, pixels: new Uint32Array(data.buffer) });
    }
    return pictures.get(look);
  }

  function cast([x, y, z, yaw, focal, horizon, rise, near, archesFrom]) {
    const { texels, columns, rows, grid, tops, ceilings, sky } = terrain;
    const [cos, sin, unit] = [Math.cos(yaw), Math.sin(yaw), rise / texels];
    const rowOf = (level, distance) => max(0, min(height, ceil(horizon - 0.5 + ((z - level * unit) * focal) / distance)));
    const [skyRow, skyShift] = [max(0, min(height, ceil(horizon - 0.499))), round((yaw / (2 * Math.PI)) * terrain.sky_turn)];
    const [planeWidth, planeHeight, skyWidth] = [columns * texels, rows * texels, sky.width * terrain.sky_zoom];
    let [column, across, down] = [0, 0, 0];

    /** A level surface. Its see-through pixels, and any behind what is there, are left out if `over`. */
    function flat(plane, level, first, last, over) {
      const drop = (z - level * unit) * focal;
      for (let row = first, at = first * width + column; row < last; row++, at += width) {
        const distance = drop / (row + 0.5 - horizon);
        if (over && distance >= depth[at]) continue;
        const u = max(0, min(planeWidth - 1, (x + distance * across) * texels)) | 0;
        const v = max(0, min(planeHeight - 1, (y + distance * down) * texels)) | 0;
        const pixel = plane[v * planeWidth + u];
        if (!pixel) continue;
        colour[at] = pixel;
        depth[at] = distance;
      }
    }

    function upright(strips, size, peak, distance, sideways, roofed, first, last) {
      const along = sideways ? (y + distance * down) * Math.sign(across) : -(x + distance * across) * Math.sign(down);
      const strip = strips[sideways + 2 * roofed];
      const start = (((floor(along * texels) % texels) + texels) % texels) * size;
      const step = distance / focal / unit;
      for (let row = first, at = first * width + column; row < last; row++, at += width) {
        const pixel = strip[start + (max(0, min(size - 1, peak - z / unit + (row + 0.5 - horizon) * step)) | 0)];
        if (!pixel) continue;
        colour[at] = pixel;
        depth[at] = distance;
      }
    }

    for (; column < width; column++) {
      const aside = (column + 0.5 - width / 2) / focal;
      across = cos - aside * sin + 1e-9;
      down = sin + aside * cos + 1e-9;
      // The outermost cells go on for ever, so only the lines between cells are crossed.
      let [cellX, cellY] = [max(0, min(columns - 1, floor(x + NEAREST * across))), max(0, min(rows - 1, floor(y + NEAREST * down)))];
      let [start, edge, sideways, before, begun] = [NEAREST, height, 0, null, false];
      const screens = [];
      while (start < FAR && edge > 0) {
        const [lineX, lineY] = [cellX + (across > 0), cellY + (down > 0)];
        const toX = lineX > 0 && lineX < columns ? (lineX - x) / across : FAR;
        const toY = lineY > 0 && lineY < rows ? (lineY - y) / down : FAR;
        const [end, block] = [max(NEAREST, min(toX, toY, FAR)), grid[cellY * columns + cellX]];
        begun ||= block.height * unit < z && end > max(NEAREST, near);
        const level = begun ? block.height : 0;
        const [sideTop, roofed] = [min(edge, rowOf(level, start)), Number(before?.roofed ?? 0)];
        if (level) upright(block.side, level, level, start, sideways, roofed, sideTop, edge);
        const shownFrom = level * unit < z ? max(near, archesFrom) : near;
        if (block.screenHeight && before && !before.screenHeight && start > shownFrom) {
          const peak = block.height + block.screenHeight;
          screens.push([block.screen, block.screenHeight, peak, start, sideways, roofed, rowOf(peak, start), sideTop]);
        }
        edge = min(sideTop, rowOf(level, end));
        flat(tops, level, edge, sideTop, false);
        sideways = Number(toX < toY);
        if (sideways) cellX += Math.sign(across);
        else cellY += Math.sign(down);
        start = end;
        before = block;
      }
      const skyColumn = floor(((((column + skyShift) % skyWidth) + skyWidth) % skyWidth) / terrain.sky_zoom);
      for (let row = 0, at = column; row < edge; row++, at += width) {
        colour[at] = sky.pixels[max(0, min(sky.height - 1, sky.height - ceil((skyRow - row) / terrain.sky_zoom))) * sky.width + skyColumn];
        depth[at] = FAR;
      }
      for (const screen of screens.reverse()) upright(...screen);
      if (z < terrain.ceiling_height * unit) flat(ceilings, terrain.ceiling_height, 0, skyRow - 1, true);
    }
  }

  function paintFigure([layers, x, y, distance, wide, tall]) {
    for (const [look, right, up] of layers) {
      const picture = pictureOf(look);
      const [left, top] = [x + (right - (picture.width >> 1)) * wide, y - (up + (picture.height >> 1)) * tall];
      const [first, last] = [max(0, ceil(left - 0.5)), min(width, ceil(left + picture.width * wide - 0.5))];
      for (let row = max(0, ceil(top - 0.5)); row < min(height, ceil(top + picture.height * tall - 0.5)); row++) {
        const source = (abs((row + 0.5 - top) / tall) | 0) * picture.width;
        for (let column = first, at = row * width + first; column < last; column++, at++) {
          const pixel = picture.pixels[source + (((column + 0.5 - left) / wide) | 0)];
          if (pixel && depth[at] > distance) shown[at] = pixel;
        }
      }
    }
  }

  return (pen, vista, [shakeX, shakeY]) => {
    if (vista.terrain) [terrain, lastCamera] = [prepare(vista.terrain, pictureOf), ""];
    if (lastCamera !== (lastCamera = String(vista.camera))) cast(vista.camera);
    shown.set(colour);
    vista.figures.forEach(paintFigure);
    pen.putImageData(image, shakeX, shakeY);
  };
}
