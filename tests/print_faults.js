() => {
  const faults = [], say = (sheet, text) => faults.push(`sheet ${sheet + 1}: ${text}`);
  // The box of a text's capitals and digits, without the line's spare height.
  const ink = text => {
    const b = text.getBBox(), size = parseFloat(getComputedStyle(text).fontSize);
    const middle = b.y + b.height / 2;
    return {left: b.x, right: b.x + b.width, top: middle - .37 * size, bottom: middle + .37 * size};
  };
  const holds = (b, x, y) => b.left < x && x < b.right && b.top < y && y < b.bottom;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const along = line => {
    const [x1, y1, x2, y2] = ['x1', 'y1', 'x2', 'y2'].map(name => +line.getAttribute(name));
    const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) / 2);
    return Array.from({length: steps + 1}, (_, n) => [x1 + (x2 - x1) * n / steps, y1 + (y2 - y1) * n / steps]);
  };
  document.querySelectorAll('.sheet').forEach((sheet, n) => {
    const edge = sheet.getBoundingClientRect();
    for (const part of sheet.querySelectorAll('*:not(svg *)')) {
      const box = part.getBoundingClientRect();
      const spills = part.clientWidth && part.scrollWidth > part.clientWidth + 1;
      if (spills || box.right > edge.right + 1 || (box.width && box.left < edge.left - 1))
        say(n, `${part.tagName} overflows`);
    }
    for (const svg of sheet.querySelectorAll('svg')) {
      const whole = svg.getBBox(), view = svg.viewBox.baseVal;
      if (whole.x < 0 || whole.y < 0 || whole.x + whole.width > view.width || whole.y + whole.height > view.height)
        say(n, 'the drawing is cut');
      const texts = [...svg.querySelectorAll('text')].filter(t => t.textContent).map(t => [t.textContent, ink(t)]);
      const lines = [...svg.querySelectorAll('line')].map(along);
      const shapes = [...svg.querySelectorAll('polygon, circle, rect')];
      texts.forEach(([name, box], place) => {
        for (const [other, far] of texts.slice(0, place))
          if (meet(box, far)) say(n, `${name} overlaps ${other}`);
        const corners = [box.left + 1, box.right - 1].flatMap(x => [box.top + 1, box.bottom - 1].map(y => new DOMPoint(x, y)));
        let interrupts = 0;
        for (const shape of shapes) {
          const inside = corners.filter(corner => shape.isPointInFill(corner)).length;
          if (inside % 4) say(n, `${name} crosses the edge of a ${shape.tagName}`);
          if (inside && shape.getAttribute('class') === 'bare') interrupts = 1;
        }
        if (lines.filter(points => points.some(([x, y]) => holds(box, x, y))).length > interrupts)
          say(n, `a line runs through ${name}`);
      });
    }
  });
  return faults;
}
