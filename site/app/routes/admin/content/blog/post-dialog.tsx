import { chakra } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { useActionData } from "@remix-run/react";
import type { KeyboardEvent, ReactNode } from "react";
import { InputField, TextareaField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { ManagedPost } from "~/server/cms/edit-posts.server.ts";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { ContentField } from "./content-field.tsx";
import { fieldsOf } from "./post-fields.ts";
import { TranslationsNote } from "./translations-note.tsx";

/** Enter in a field would press Publish. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type !== "file")
    event.preventDefault();
}

interface Props {
  post?: ManagedPost;
  /** The fields whose saved changes are not on the site yet. */
  unpublished?: string[];
  requestKey?: string;
}

export function PostDialog({ post, unpublished = [], requestKey }: Props): ReactNode {
  const failure = useActionData<FormFailure>();
  const isPublished = post && post.state !== "draft";
  const isStale = failure?.code === "changed_meanwhile";
  return (
    <FormDialog
      title={post ? "Edit Post" : "Create New Post"}
      size="lg"
      values={post && fieldsOf(post)}
      version={post?.updatedAt}
      hasFiles
      onKeyDown={ignoreEnter}
    >
      {post && (unpublished.length > 0 || isStale) && (
        <Notice tone="warning">
          {isStale && !isPublished && "This post is not on the site now. Publish would put it there. "}
          {unpublished.length > 0 &&
            `This post has draft changes that visitors have not seen, in: ${unpublished.join(", ")}. Publishing puts those on the site too. `}
          <chakra.a href={`/preview/${post.id}`} target="_blank" textDecoration="underline" rel="noopener">
            Read the saved version in a new tab
          </chakra.a>
        </Notice>
      )}
      {requestKey && <input type="hidden" name="requestKey" value={failure?.values.requestKey ?? requestKey} />}
      <InputField name="title" label="Title" maxLength={MAX_LENGTH.title} required />
      <InputField
        name="slug"
        label="Slug"
        hint={isPublished ? "If you change it, the old address leads to the new." : "Empty makes one from the title."}
        maxLength={MAX_LENGTH.title}
      />
      <ContentField />
      <TextareaField wide name="excerpt" label="Excerpt" rows={2} maxLength={MAX_LENGTH.summary} />
      <InputField
        wide
        name="searchTitle"
        label="Search Title"
        hint="For search results and the browser's tab. Empty means the title."
        maxLength={MAX_LENGTH.title}
      />
      <InputField name="imageUrl" label="Image URL" hint="An https address, or an earlier upload's path." />
      <InputField name="image" label="Or Upload an Image" type="file" accept="image/*" hint="Up to 10 MB." />
      <InputField name="author" label="Author" maxLength={MAX_LENGTH.name} />
      <InputField name="category" label="Category" maxLength={MAX_LENGTH.name} />
      <InputField name="tags" label="Tags" hint="Separated by commas." />
      <InputField
        name="publishedAt"
        label="Publish Date"
        type="datetime-local"
        hint="India time. Empty means now; a later date schedules it."
      />
      {unpublished.length > 0 && (
        <p className="wide muted">Publish includes the earlier draft changes. Save Draft leaves the site as it is.</p>
      )}
      {post && (
        <TranslationsNote type="blog-post" id={post.id}>
          {isPublished && "Unpublishing takes its translations off the site too."}
        </TranslationsNote>
      )}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Publishing...">Publish</SubmitButton>
        <SubmitButton value="draft" variant="outline" busyLabel="Saving...">
          Save Draft
        </SubmitButton>
        {isPublished && (
          <SubmitButton value="unpublish" variant="outline" busyLabel="Unpublishing...">
            Unpublish
          </SubmitButton>
        )}
      </DialogActions>
    </FormDialog>
  );
}
