import type { StrapiApp } from "@strapi/strapi/admin";
import type { ComponentType } from "react";
import { announceLostLogin } from "./announce-lost-login.ts";
import { HtmlInput } from "./html-input.tsx";
import { RefusedWork } from "./refused-work.tsx";
import { nameLocaleInAddress, StartInEnglish } from "./start-in-english.ts";
import { TokenPanel } from "./token-panel.tsx";
import { fitFormToTranslation } from "./translation-form.ts";
import { versionSaves } from "./versioned-saves.ts";

export default {
  config: {
    notifications: { releases: false },
    tutorials: false,
    translations: {
      en: {
        "Auth.form.welcome.title": "Content admin",
        "Auth.form.welcome.subtitle": "Log in with your staff email and password",
      },
    },
  },
  register(app: StrapiApp): void {
    nameLocaleInAddress();
    app.addMiddlewares([announceLostLogin]);
    // Here and not in bootstrap, because the hook that Strapi's i18n adds there does not pass the query on.
    app.registerHook("Admin/CM/pages/EditView/mutate-edit-view-layout", fitFormToTranslation);
    app.customFields.register({
      name: "html",
      type: "richtext",
      intlLabel: { id: "html.label", defaultMessage: "HTML" },
      intlDescription: { id: "html.description", defaultMessage: "Rich text, stored as HTML" },
      // Not loaded lazily, as Strapi shows "Not supported" until it has arrived.
      components: { Input: async () => ({ default: HtmlInput as ComponentType }) },
    });
  },
  bootstrap(app: Pick<StrapiApp, "getPlugin">): void {
    versionSaves();
    const contentManager = app.getPlugin("content-manager");
    const refusedWork = { name: "refused-work", Component: RefusedWork };
    contentManager?.injectComponent("editView", "right-links", refusedWork);
    contentManager?.injectComponent("preview", "actions", refusedWork);
    contentManager?.injectComponent("editView", "right-links", { name: "start-in-english", Component: StartInEnglish });
    const apis = contentManager?.apis as { addEditViewSidePanel(panels: unknown[]): void } | undefined;
    apis?.addEditViewSidePanel([TokenPanel]);
  },
};
