// Type-checks every `ts` and `tsx` block in the docs against the built packages.
// Each block is a complete module. The host tests also run it, after the README's install.
import { examplesInDocs, faultsIn } from './doc-examples.js';

const examples = examplesInDocs();
const faults = faultsIn(examples);

for (const fault of faults) console.error(fault);
console.log(`${examples.length} examples checked, ${faults.length} faults`);
process.exitCode = faults.length > 0 ? 1 : 0;
