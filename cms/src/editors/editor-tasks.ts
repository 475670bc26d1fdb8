import type { Core } from "@strapi/strapi";
import { OWN_TOKENS } from "../setup/tokens.ts";
import { changeEditor, type Editor, listEditors, revokeTokensOf, switchOff } from "./editor-store.ts";
import { isSuperAdmin, roleIdFor, type StaffRole } from "./roles.ts";
import { tie } from "./tie-store.ts";

interface Colleague {
  /** Missing from a task that has waited since before logins were tied. */
  accountId?: string;
  email: string;
  fullName: string;
}

/** By the tie. Only a login that is nobody else's is found by its address. */
function loginOf(editors: Editor[], { accountId, email }: Omit<Colleague, "fullName">): Editor | undefined {
  return (
    editors.find((editor) => accountId && editor.accountId === accountId) ??
    editors.find((editor) => editor.email === email && !(accountId && editor.accountId))
  );
}

/** Switches off the logins outside the staff that this one made, and those that they made in turn. */
async function switchOffLoginsMadeBy(strapi: Core.Strapi, editors: Editor[], id: number): Promise<void> {
  for (const made of editors.filter(({ createdBy, accountId }) => createdBy?.id === id && !accountId)) {
    await switchOff(strapi, made.id);
    await switchOffLoginsMadeBy(strapi, editors, made.id);
    // If an owner switches it on again, its maker's next change of password must not undo that.
    await changeEditor(strapi, made.id, { createdBy: null });
  }
}

interface Login extends Colleague {
  /** Missing from a task that has waited since all staff were owners. */
  role?: StaffRole;
  bcryptHash?: string;
}

/** Gives a colleague a login with their staff address and role and, if there is one, a new password. */
export async function setEditor(
  strapi: Core.Strapi,
  { role = "owner", bcryptHash, ...colleague }: Login,
): Promise<void> {
  const { accountId, email, fullName } = colleague;
  const editors = await listEditors(strapi);
  const existing = loginOf(editors, colleague);
  if (!existing && !bcryptHash) return;

  // Strapi logs in by address, so a login that has taken this one has to give it up.
  for (const other of editors.filter((editor) => editor.email === email && editor !== existing))
    await changeEditor(strapi, other.id, { email: `login-${other.id}@replaced.invalid` });
  const roles = [await roleIdFor(strapi, role)];
  const { id } = existing ?? (await strapi.service("admin::user").create({ email, firstname: fullName, roles }));
  if (accountId) await tie(strapi, accountId, id);
  const opened = { password: bcryptHash, isActive: true, blocked: false, registrationToken: null };
  await changeEditor(strapi, id, { email, roles, ...(bcryptHash && opened) });
  if (role === "owner") return;

  // Whatever role the login had: an owner can change their own in Strapi, and an earlier try may have stopped here.
  await revokeTokensOf(strapi, id);
  await switchOffLoginsMadeBy(strapi, await listEditors(strapi), id);
}

/** Ends their login, and the logins and tokens that they made. */
export async function removeEditor(strapi: Core.Strapi, colleague: Colleague): Promise<void> {
  const editors = await listEditors(strapi);
  const editor = loginOf(editors, colleague);
  if (!editor) return;
  if (colleague.accountId) await tie(strapi, colleague.accountId, editor.id);
  await changeEditor(strapi, editor.id, { password: null });
  await switchOff(strapi, editor.id);
  await switchOffLoginsMadeBy(strapi, editors, editor.id);
}

/** For a former colleague who has closed their account. */
export async function forgetEditor(strapi: Core.Strapi, account: Omit<Colleague, "fullName">): Promise<void> {
  const editor = loginOf(await listEditors(strapi), account);
  if (!editor || editor.isActive) return;
  const email = `login-${editor.id}@closed.invalid`;
  await changeEditor(strapi, editor.id, { email, firstname: "Closed account", lastname: null, username: null });
}

/**
 * For data from before logins were tied. A super admin who matches nobody on the staff may be a removed colleague
 * under another address, so that login is switched off. It keeps its password, and Strapi can switch it on again.
 */
export async function tieEditors(
  strapi: Core.Strapi,
  { staff }: { staff: (Required<Colleague> & { isFirst: boolean })[] },
): Promise<void> {
  const editors = await listEditors(strapi);
  const [people, logins] = [new Set(staff), new Set(editors)];
  const signs: ((person: (typeof staff)[number], editor: Editor) => boolean)[] = [
    (person, editor) => editor.accountId === person.accountId,
    (person, editor) => editor.email === person.email,
    (person, editor) => person.isFirst && editor.id === 1,
    (person, editor) => editor.isActive && editor.firstname === person.fullName,
  ];
  for (const matches of signs) {
    for (const person of people) {
      const [editor, ...rivals] = [...logins].filter((login) => matches(person, login));
      if (!editor || rivals.length > 0) continue;
      await tie(strapi, person.accountId, editor.id);
      people.delete(person);
      logins.delete(editor);
    }
  }
  for (const login of logins) if (isSuperAdmin(login)) await switchOff(strapi, login.id);
}

/** Every way into Strapi, but for the tokens of our own parts. */
export async function listAccess(strapi: Core.Strapi): Promise<object> {
  const logins = (await listEditors(strapi)).map((editor) => ({
    accountId: editor.accountId ?? null,
    email: editor.email,
    open: editor.isActive || Boolean(editor.registrationToken),
    superAdmin: isSuperAdmin(editor),
  }));
  const tokens = await strapi.db.query("admin::api-token").findMany({ where: { name: { $notIn: OWN_TOKENS } } });
  return { logins, tokens: tokens.map(({ name }) => name) };
}
