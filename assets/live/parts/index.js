// Each kind of part that pages/kit/parts.py can declare.

import * as controls from "./controls.js";
import { embed } from "./embed.js";
import * as figures from "./figures.js";
import * as layout from "./layout.js";
import { pad } from "./pad.js";
import * as pictures from "./pictures.js";
import * as text from "./text.js";
import { transport } from "./transport.js";

export const PARTS = { ...controls, ...figures, ...layout, ...pictures, ...text, embed, pad, transport };
