import { z } from "zod";
import { localeSchema } from "../../core/common/schemas.js";
import { profileSchema } from "../../service/duty/staff/member.js";
import { PERMISSIONS } from "../../service/duty/staff/roles.js";

export type { Permission, Role } from "../../service/duty/staff/roles.js";

const password = z.string().max(1000);
const token = z.string().max(200);

export const accountSchema = profileSchema.extend({
  id: z.string(),
  disabled: z.boolean(),
  hasPassword: z.boolean().describe("False until the account's link has been used."),
  hasTotp: z.boolean(),
  outsideNumber: z.string().optional().describe("The number of the outside account that they have linked."),
});
export type AccountView = z.output<typeof accountSchema>;

export const sessionSchema = z.object({
  account: accountSchema,
  permissions: z.array(z.enum(PERMISSIONS)),
  csrfToken: z.string().describe("Send it as X-CSRF-Token with every request but GET."),
  draftKey: z
    .string()
    .describe("The console encrypts this account's half-typed text with it. Never store it."),
  service: z.object({
    name: z.object({ "zh-CN": z.string(), en: z.string() }),
    locale: localeSchema,
    timeZone: z.string(),
    sample: z.boolean().describe("True when the database holds made-up data, as a demo's does."),
  }),
});
export type SessionView = z.output<typeof sessionSchema>;

export const credentialsSchema = z.object({
  username: z.string().max(200),
  password,
  code: z
    .string()
    .max(20)
    .optional()
    .describe("From the authenticator app, once the error code_needed asks for it."),
});
export type CredentialsBody = z.input<typeof credentialsSchema>;

export const linkSchema = z.object({ token });

export const linkInfoSchema = z.object({
  first: z.boolean().describe("True when the link makes the first account, so a username must be chosen."),
  username: z.string().optional(),
  name: z.string().optional(),
});
export type LinkInfoView = z.output<typeof linkInfoSchema>;

export const linkUseSchema = profileSchema
  .pick({ username: true, name: true, roles: true })
  .partial()
  .extend({ token, password })
  .describe("The first account is always an administrator, and a lead too unless `roles` says otherwise.");
export type LinkUseBody = z.input<typeof linkUseSchema>;

export const passwordSchema = z.object({ password });
export const passwordChangeSchema = z.object({ current: password, password });
export const codeSchema = z.object({ code: z.string().max(20) });

export const totpOfferSchema = z.object({ secret: z.string(), uri: z.string().describe("For a QR code.") });
export type TotpOfferView = z.output<typeof totpOfferSchema>;

export const newAccountSchema = profileSchema;

export const accountChangeSchema = z.object({
  name: profileSchema.shape.name.optional(),
  roles: profileSchema.shape.roles.optional(),
  mobile: profileSchema.shape.mobile.nullable(),
  feishuId: profileSchema.shape.feishuId.nullable(),
  disabled: z.boolean().optional(),
});

export const invitationSchema = z.object({
  account: accountSchema,
  link: z.string().describe("Works once, for a day. Its holder chooses the password."),
});
export type InvitationView = z.output<typeof invitationSchema>;
