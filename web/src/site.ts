import { followAddress } from "./shell/address.ts";
import { DensityLab } from "./shell/density-lab.ts";

const lab = new DensityLab();
followAddress(lab.session);
document.querySelector("main")?.append(lab);
lab.focusKeys();
