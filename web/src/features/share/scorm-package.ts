import { runJob } from "../files/run-job.ts";
import { escaped } from "./snippets.ts";

const manifest = (identifier: string, title: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="homework" identifierref="page"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;

/** A SCORM 1.2 package of one saved page. The name is our own; the title may be anyone's. */
export function scormPackage(signal: AbortSignal, name: string, title: string, page: Blob): Promise<Blob> {
  const asXml = escaped(title.replace(/\p{Cc}/gu, " ").slice(0, 200)).replaceAll(">", "&gt;");
  return runJob(signal, "zip", {
    "imsmanifest.xml": new Blob([manifest(`density-lab-${name}`, asXml)]),
    "index.html": page,
  });
}
