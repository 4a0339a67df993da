- part: hw5 1a
  style: quotes block formula with y reused, numeric example, definition after use
  answer: |
    I assume throughout that $s > 0$, since otherwise both labels are constant and the correlation isn't defined.
    The pair is jointly Gaussian,
    $$\begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim N\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix}, \begin{pmatrix} s & c \\ c & s \end{pmatrix} \right),$$
    where $c$ is the covariance of the two labels. We aren't given $c$ directly, but $\rho = \frac{c}{\sqrt{s}\sqrt{s}}$, and so it is just $\rho s$.

    From lecture, if $x$ and $y$ are zero-mean and jointly Gaussian (these are the lecture's letters, not our input $x$), then $x$ given $y$ is Gaussian with mean $\Sigma_{xy}\Sigma_{yy}^{-1} y$ and variance $\Sigma_{xx} - \Sigma_{xy}\Sigma_{yy}^{-1}\Sigma_{yx}$. Here all the blocks are $1 \times 1$, so inverting is only dividing:
    $$\mathrm{E}[Y_x \mid Y_z = y] = \frac{c}{s} y = \rho y,$$
    $$\mathrm{Var}(Y_x \mid Y_z = y) = s - \frac{c^2}{s} = s - \frac{\rho^2 s^2}{s} = s(1 - \rho^2).$$
    Therefore $Y_x \mid Y_z = y \sim N(\rho y, s(1 - \rho^2))$.

    To get a feel for it, take $s = 4$, $\rho = 0.5$ and $y = 2$. We predict $1$, with variance $4 \cdot 0.75 = 3$. So a correlation of one half removes only a quarter of the uncertainty, which is less than I expected.

    When $\rho = 1$ the mean is $y$ and the variance is $0$: seeing one label tells us the other exactly. When $\rho \to 0$ the distribution goes to $N(0, s)$, which is the prior, so the observation is useless for predicting at $x$.
  right: |-
    s - \frac{\rho^2 s^2}{s}
  wrong: |-
    s - \frac{\rho^2 s}{s}

- part: hw5 1a
  style: densities and completing the square, renames labels, degenerate case apart
  answer: |
    I never remember the conditioning formula, so I will divide the densities. This needs $|\rho| < 1$, because otherwise the covariance matrix is singular and there is no joint density; I come back to that at the end.

    We have $\mathrm{Cov}(Y_x, Y_z) = \rho \sqrt{s} \sqrt{s} = \rho s$, so
    $$\Sigma = s \begin{pmatrix} 1 & \rho \\ \rho & 1 \end{pmatrix}, \qquad \Sigma^{-1} = \frac{1}{s(1-\rho^2)} \begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix}.$$
    The joint density is then
    $$p(u, y) \propto \exp\left( -\frac{u^2 - 2\rho u y + y^2}{2s(1-\rho^2)} \right),$$
    with $u$ standing for the value of $Y_x$. Completing the square in $u$, the numerator $u^2 - 2\rho u y + y^2$ is the same as
    $$(u - \rho y)^2 + (1 - \rho^2) y^2 .$$
    The second piece has no $u$ in it. In fact it gives the factor $\exp(-y^2 / (2s))$, which is the marginal of $Y_z$ up to a constant, and cancels when we divide by $p(y)$. Calling $s(1-\rho^2)$ simply $v$ from now on, what is left is
    $$p(u \mid y) \propto \exp\left( -\frac{(u - \rho y)^2}{2v} \right).$$
    That is a Gaussian with mean $\rho y$ and variance $v$, i.e.
    $$Y_x \mid Y_z = y \sim N(\rho y, \; s(1 - \rho^2)).$$

    **The case $\rho = 1$.** The above would divide by zero, but directly $\mathrm{Var}(Y_x - Y_z) = s + s - 2s = 0$ and the difference has mean zero. So $Y_x = y$ with certainty, which agrees with the formula if we read $N(y, 0)$ as a point mass. Prediction is perfect. (In the same way $\rho = -1$ gives $Y_x = -y$.)

    **The case $\rho \to 0$.** The mean goes to $0$ and $v \to s$. We are back at the prior and have learned nothing, as happens with an RBF kernel far from the data.
  right: |-
    (u - \rho y)^2 + (1 - \rho^2) y^2
  wrong: |-
    (u - \rho y)^2 + (1 + \rho^2) y^2

- part: hw5 1a
  style: independent residual, renames to A and B half way, warns about non-Gaussian case
  answer: |
    The idea is to split $Y_x$ into a part that $Y_z$ explains and a part that it knows nothing about. Write $Y_x = a Y_z + R$, where $R$ is whatever is left over and $a$ is a number that I will pick in a moment. Note $\mathrm{Cov}(Y_x, Y_z) = \rho s$, as both standard deviations are $\sqrt{s}$ (I take $s > 0$).

    The subscripts get tiring, so let $A = Y_x$ and $B = Y_z$. Then
    $$\mathrm{Cov}(R, B) = \mathrm{Cov}(A, B) - a \mathrm{Var}(B) = \rho s - a s,$$
    which vanishes if we choose $a = \rho$. Since $R$ and $B$ are linear in $(A, B)$ they are jointly Gaussian, so uncorrelated means independent. This is the one place where Gaussianity matters. Without it the step fails: $B$ and $B^2$ are uncorrelated, and yet the first determines the second.

    The residual has mean zero, and its variance is
    $$\begin{aligned}
    \mathrm{Var}(A - \rho B) &= \mathrm{Var}(A) - 2\rho \, \mathrm{Cov}(A, B) + \rho^2 \mathrm{Var}(B) \\
    &= s - 2\rho^2 s + \rho^2 s \\
    &= (1 - \rho^2) s.
    \end{aligned}$$
    Conditioning on $B = y$ turns $\rho B$ into the constant $\rho y$ and leaves $R$ alone. Back in the original names,
    $$Y_x \mid Y_z = y \;\sim\; N\big(\rho y, (1 - \rho^2) s\big).$$
    By symmetry, had we observed $Y_x = y$ instead, we would get $Y_z \mid Y_x = y \sim N(\rho y, (1 - \rho^2) s)$ too.

    If $\rho = 1$ there is no residual at all, and we predict $y$ with zero variance. If $\rho \to 0$ it is all residual: we predict the prior mean $0$ with the prior variance $s$, no matter what we saw.
  right: |-
    + \rho^2 \mathrm{Var}(B)
  wrong: |-
    + \rho \mathrm{Var}(B)

- part: hw5 1a
  style: GP regression formulas with one point, own sigma notation, table of cases
  answer: |
    This is really GP regression with a training set of one point and no noise. (With noise of variance $\tau^2$ we would have to invert $s + \tau^2$ rather than $s$, and even $\rho = 1$ would leave some uncertainty.) Conditioning the joint Gaussian gives a Gaussian with
    $$\mu_* = k_*^\top K^{-1} y, \qquad \sigma_*^2 = k_{**} - k_*^\top K^{-1} k_*,$$
    in which $K = k(z, z)$, $k_{**} = k(x, x)$ and $k_* = k(x, z)$ are all scalars for us.

    The first two are variances, so both equal $s$. For the third, the correlation is $k_*$ divided by $\sqrt{K k_{**}}$, hence $k_* = \rho s$. I find it easier to think in standard deviations, so from here I write $\sigma^2$ for $s$, not to be confused with $\sigma_*^2$. The mean is
    $$\mu_* = \rho\sigma^2 \cdot \frac{1}{\sigma^2} \cdot y = \rho y$$
    and the variance is the prior $\sigma^2$ minus the explained amount
    $$k_*^\top K^{-1} k_* = \frac{(\rho\sigma^2)^2}{\sigma^2} = \rho^2\sigma^2 .$$
    So $Y_x \mid Y_z = y \sim N(\rho y, \sigma^2(1 - \rho^2))$, with $\sigma^2 = s$. Interestingly the variance doesn't depend on $y$, and the mean doesn't depend on $s$.

    For instance with $s = 1$ and $y = 5$:

    | $\rho$ | mean | variance |
    |---|---|---|
    | 1 | 5 | 0 |
    | 0.8 | 4 | 0.36 |
    | 0.1 | 0.5 | 0.99 |

    In general, at $\rho = 1$ we copy the observed label and are completely sure of it. As $\rho \to 0$ the prediction shrinks to $0$ and the variance grows back to $s$, so the observation has no influence.
  right: |-
    \rho\sigma^2 \cdot \frac{1}{\sigma^2} \cdot y
  wrong: |-
    \rho\sigma^2 \cdot \frac{1}{\sigma} \cdot y

- part: hw5 1a
  style: special case s = 1 first and then rescales, equations partly in words
  answer: |
    Let me first do the special case $s = 1$, where covariance and correlation are the same thing. Call the labels $U$ and $V$ in this case. Their covariance matrix has ones on the diagonal and $\rho$ off it, so the Gaussian conditioning rule says that $U$ given $V = y$ is Gaussian, with mean $\rho \cdot 1^{-1} \cdot y$ and with variance equal to $1$ minus $\rho \cdot 1^{-1} \cdot \rho$. In short, $U \mid V = y \sim N(\rho y, 1 - \rho^2)$.

    Now for any $s > 0$. We can reduce to the special case by setting $U = Y_x / \sqrt{s}$ and $V = Y_z / \sqrt{s}$. These have variance one, and
    $$\mathrm{Cov}(U, V) = \frac{\mathrm{Cov}(Y_x, Y_z)}{s} = \rho$$
    by the definition of correlation. One has to be careful, because the $y$ above was the value of $V$, while the $y$ in the question is the value of $Y_z$. Observing $Y_z = y$ means observing $V = y / \sqrt{s}$; if we forgot this we would end up with a spurious $\sqrt{s}$ in the mean. Scaling back up,
    $$\mathrm{E}[Y_x \mid Y_z = y] = \sqrt{s} \cdot \rho \frac{y}{\sqrt{s}} = \rho y$$
    and, as constants come out of a variance squared,
    $$\mathrm{Var}(Y_x \mid Y_z = y) = s \, \mathrm{Var}(U \mid V = y/\sqrt{s}) = s(1 - \rho^2).$$
    A multiple of a Gaussian is still Gaussian, so the answer is $N(\rho y, s(1 - \rho^2))$.

    Sanity check: averaging over $y$ should give back the prior variance, and indeed $s(1 - \rho^2) + \rho^2 s = s$.

    Meaning: for $\rho = 1$ we get $N(y, 0)$, so the unseen label is known to equal the seen one. For $\rho \to 0$ we get $N(0, s)$, the labels become independent, and we can do no better than before we looked.
  right: |-
    = s \, \mathrm{Var}(U \mid
  wrong: |-
    = \sqrt{s} \, \mathrm{Var}(U \mid

- part: hw5 1c
  style: three entries in turn, abbreviations after use, RBF example, zero-variance caveat
  answer: |
    We need two variances and a covariance, and I'll just write out all three from the definition of $k_s$:
    $$\mathrm{Var}(Y_x) = k_s(x, x) = k(x, x) + k(-x, x) = a + b,$$
    $$\mathrm{Var}(Y_{-x}) = k_s(-x, -x) = k(-x, -x) + k(x, -x) = a + b,$$
    $$\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x, -x) = k(x, -x) + k(-x, -x) = b + a,$$
    where $a = k(x, x)$ and $b = k(-x, x)$. I used two facts there. That $k(x, -x)$ is also $b$ is symmetry. That $k(-x, -x)$ is also $a$ is the assumption $k(-x, z) = k(x, -z)$ with $z = -x$.

    So, provided $a + b > 0$,
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{a + b}{\sqrt{a + b}\sqrt{a + b}} = 1.$$
    The proviso isn't empty: for the linear kernel $k(x, z) = xz$ we get $k_s = 0$ everywhere, all labels are zero, and the correlation would be $0/0$.

    As an example, for $k(x, z) = e^{-(x - z)^2}$ at $x = 1$ we have $a = 1$ and $b = e^{-4}$. Under the base kernel the labels at $1$ and $-1$ have a correlation of only about $0.018$, but under $k_s$ all three quantities are $1 + e^{-4}$.

    By 1a, two zero-mean labels with the same variance and $\rho = 1$ are equal with probability one. That remains true after conditioning on data, so $m(x) = m(-x)$. The predictive mean is an even function, a mirror image about $x = 0$.
  right: |-
    k_s(x, -x) = k(x, -x) + k(-x, -x)
  wrong: |-
    k_s(x, -x) = k(x, -x) + k(-x, x)

- part: hw5 1c
  style: evenness lemma in both arguments, renames kernel, mean by representer form
  answer: |
    It's cleanest to prove something more general first, namely that $k_s$ ignores the sign of either argument.

    *First argument.* For any $x$ and $z$,
    $$k_s(-x, z) = k(-x, z) + k(x, z) = k_s(x, z),$$
    as the two terms only trade places. No assumption was needed for this.

    *Second argument.* Here we do need $k(-x, z) = k(x, -z)$, once as it stands and once with $-z$ in the role of $z$:
    $$k_s(x, -z) = k(x, -z) + k(-x, -z) = k(-x, z) + k(x, z) = k_s(x, z).$$
    (Without the assumption $k_s$ would not even be symmetric, so it couldn't be anyone's covariance.)

    The base kernel won't appear again, so I'll write $\kappa$ for $k_s$. By the above, $\mathrm{Cov}(Y_x, Y_{-x})$, which is $\kappa(x, -x)$, equals $\kappa(x, x)$, and so does $\mathrm{Var}(Y_{-x}) = \kappa(-x, -x)$, flipping one sign at a time. Assuming that this number is positive, as it must be for a correlation to exist,
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{\kappa(x, -x)}{\sqrt{\kappa(x, x) \, \kappa(-x, -x)}} = \frac{\kappa(x, x)}{\sqrt{\kappa(x, x)^2}} = 1.$$

    For the mean, recall $m(x) = \sum_i \alpha_i \kappa(x, x_i)$, where the $x_i$ are the training inputs and $\alpha = (K + \sigma^2 I)^{-1} y$ doesn't depend on the test point. Then
    $$m(-x) = \sum_i \alpha_i \kappa(-x, x_i) = \sum_i \alpha_i \kappa(x, x_i) = m(x),$$
    so $m$ is even. This holds even when the data are not symmetric: if every training point is on the right, the fit just gets reflected onto the left.
  right: |-
    \frac{\kappa(x, x)}{\sqrt{\kappa(x, x)^2}}
  wrong: |-
    \frac{\kappa(x, x)}{\sqrt{\kappa(x, x)}}

- part: hw5 1c
  style: variance of the difference, D reused for the data, special case x = 0
  answer: |
    For $x = 0$ there is nothing to prove, as $Y_0$ and $Y_{-0}$ are the same variable. This suggests that maybe they are the same variable for every $x$, so let me look at the difference $D = Y_x - Y_{-x}$. It has mean zero and
    $$\mathrm{Var}(D) = k_s(x, x) + k_s(-x, -x) - 2 k_s(x, -x).$$
    Expanding each term, the right-hand side becomes
    $$\big[k(x, x) + k(-x, x)\big] + \big[k(-x, -x) + k(x, -x)\big] - 2\big[k(x, -x) + k(-x, -x)\big].$$
    By symmetry $k(-x, x) = k(x, -x)$, so the mixed terms cancel, and we are left with
    $$\mathrm{Var}(D) = k(x, x) - k(-x, -x).$$
    For a general base kernel this could be negative, which is nonsense for a variance, and shows why the handout needs its assumption. With the assumption, put $z = -x$ to get $k(-x, -x) = k(x, x)$. So the variance is zero, and $Y_{-x} = Y_x$ almost surely.

    Now the correlation is that of a variable with itself:
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{\mathrm{Cov}(Y_x, Y_x)}{\sqrt{\mathrm{Var}(Y_x) \mathrm{Var}(Y_x)}} = \frac{\mathrm{Var}(Y_x)}{\mathrm{Var}(Y_x)} = 1,$$
    as long as $Y_x$ isn't constant.

    Variables that are almost surely equal have the same conditional expectations, so
    $$m(x) = \mathrm{E}[Y_x \mid D] = \mathrm{E}[Y_{-x} \mid D] = m(-x),$$
    where $D$ now means the training data. The predictive mean is symmetric about the vertical axis. This would be a bad prior for something odd like $\sin x$, which it could never fit.
  right: |-
    - 2 k_s(x, -x).
  wrong: |-
    - k_s(x, -x).

- part: hw5 1c
  style: stationary warm-up then general proof, half in prose, s reused
  answer: |
    **Warm-up.** If $k$ is stationary, say $k(x, z) = f(x - z)$ with $f$ even, then $k_s(x, z) = f(x - z) + f(x + z)$. Putting $z = x$ gives $f(0) + f(2x)$ and putting $z = -x$ gives $f(2x) + f(0)$, the same thing. But we are only allowed to assume $k(-x, z) = k(x, -z)$, call it (A), and some non-stationary kernels like $(1 + xz)^2$ satisfy it too, so this isn't yet a proof.

    **In general.** The variance of $Y_x$ is $k(x, x) + k(-x, x)$. I'll call this $s$, as in 1a (nothing to do with the subscript of $k_s$), and suppose that $s > 0$.

    Taking the covariance with $-x$ first, which saves a step,
    $$\mathrm{Cov}(Y_{-x}, Y_x) = k_s(-x, x) = k(-x, x) + k(x, x),$$
    and this is $s$ again. The other variance is
    $$\mathrm{Var}(Y_{-x}) = k(-x, -x) + k(x, -x),$$
    whose first term equals $k(x, x)$ by (A) and whose second term equals $k(-x, x)$ by symmetry. So that is $s$ as well. The correlation, being the covariance over the product of the standard deviations, is
    $$\rho = \frac{s}{\sqrt{s} \cdot \sqrt{s}} = 1.$$

    **Shape.** We're now exactly in the setting of 1a: given $Y_x = y$, the label at $-x$ is $N(y, 0)$. It matters that the variances agree, because a correlation of one alone would still allow e.g. $Y_{-x} = 2 Y_x$. So whatever the data tell us about $x$ they also tell us about $-x$, and $m(-x) = m(x)$: the mean is even. In particular, if it is differentiable it has to be flat at the origin.
  right: |-
    \mathrm{Var}(Y_{-x}) = k(-x, -x) + k(x, -x)
  wrong: |-
    \mathrm{Var}(Y_{-x}) = k(-x, -x) - k(x, -x)

- part: hw5 1c
  style: 2x2 covariance matrix, polynomial example, K reused for Gram matrix
  answer: |
    Fix $x$ and write $x'$ for $-x$, because I kept losing minus signs. Then the assumption (with $z = x'$) reads $k(x', x') = k(x, x)$, and symmetry reads $k(x, x') = k(x', x)$.

    The covariance matrix of $(Y_x, Y_{x'})$ under $k_s$ is
    $$K = \begin{pmatrix} k(x, x) + k(x', x) & k(x, x') + k(x', x') \\ k(x', x) + k(x, x) & k(x', x') + k(x, x') \end{pmatrix} = \begin{pmatrix} v & v \\ v & v \end{pmatrix},$$
    since every entry has one "same point" term and one "opposite points" term. Here $v = k(x, x) + k(x, x')$. If $v = 0$ both labels are identically zero and the correlation is undefined, so assume $v > 0$. Then
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{K_{12}}{\sqrt{K_{11} K_{22}}} = \frac{v}{\sqrt{v^2}} = 1.$$

    I checked this on $k(x, z) = (1 + xz)^2$, for which
    $$k_s(x, z) = (1 + xz)^2 + (1 - xz)^2 = 2 + 2x^2 z^2.$$
    At $x = 1$ all four entries are $4$, as promised. You can also see what happened: the odd feature $x$ has dropped out, and only $1$ and $x^2$ survive.

    The same goes for the predictive mean in general. It is $m(x) = \mathbf{k}(x)^\top K^{-1} \mathbf{y}$, where $K$ is now the training covariance matrix, noise included, and $\mathbf{k}(x)$ has the entries $k(x, x_i) + k(-x, x_i)$. (Without the noise, having both $x$ and $-x$ in the training set would make $K$ singular, like the matrix above.) Changing $x$ to $-x$ swaps the two terms of each entry, so $\mathbf{k}(-x) = \mathbf{k}(x)$ and thus $m(-x) = m(x)$. The mean curve is even.
  right: |-
    = 2 + 2x^2 z^2
  wrong: |-
    = 2 + x^2 z^2

- part: hw5 2a
  style: calculus on both sides in turn, L reused for loss, small example
  answer: |
    Assume that neither side is empty. (If one were, its value wouldn't appear in the loss and could be anything.) Call the loss $L(T_L, T_R)$; the $L$ under the sums still means the left set.

    **Left.** The second sum has no $T_L$ in it, so
    $$\frac{\partial L}{\partial T_L} = -2 \sum_{i \in L} w_i (y_i - T_L).$$
    This is zero exactly when $\sum_{i \in L} w_i y_i$ equals $T_L \sum_{i \in L} w_i$, that is at
    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}.$$

    **Right.** Likewise the first sum has no $T_R$, so
    $$\frac{\partial L}{\partial T_R} = -2 \sum_{i \in R} w_i (y_i - T_R) = 0 \iff T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$

    A zero gradient isn't enough by itself, as it could be a maximum or a saddle. But the Hessian is
    $$\begin{pmatrix} 2W_L & 0 \\ 0 & 2W_R \end{pmatrix}$$
    everywhere, where $W_L$ and $W_R$ are the total weights of the sides. These are positive, so the loss is strictly convex and the stationary point is the unique global minimum. If negative weights were allowed, a parabola might open downwards and there would be no minimum.

    For example, say the left has labels $1$ and $5$ with weights $3$ and $1$. Then $T_L = 8/4 = 2$, with loss $3 + 9 = 12$, whereas the plain average $3$ would cost $12 + 4 = 16$. So each side predicts its *weighted* mean, which is the ordinary mean when all weights are equal.
  right: |-
    T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}
  wrong: |-
    T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in L} w_i}

- part: hw5 2a
  style: add and subtract the mean, defined late, renamed at the end
  answer: |
    The cut is fixed, so the two sums have no variable in common and can be minimised separately. (This would be false if something tied them together, such as a penalty on $T_L - T_R$.) Take one side, with at least one point in it.

    If it has exactly one point, we obviously predict that point's label and lose nothing. With more points I'd guess some sort of average, so I add and subtract $\bar y$:
    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i \big( (y_i - \bar y) + (\bar y - T) \big)^2 \\
    &= \sum w_i (y_i - \bar y)^2 + 2 (\bar y - T) \sum w_i (y_i - \bar y) + (\bar y - T)^2 \sum w_i .
    \end{aligned}$$
    I haven't said what $\bar y$ is yet, and the above is true for any number. Choose $\bar y = \sum w_i y_i / \sum w_i$, because then
    $$\sum w_i (y_i - \bar y) = \sum w_i y_i - \bar y \sum w_i = 0$$
    and the middle term disappears. With the unweighted average it generally wouldn't.

    What remains is a first term that doesn't involve $T$, plus $(\bar y - T)^2$ times the total weight. The total weight is positive, so the last term is positive unless $T = \bar y$, where it is zero. Hence $\bar y$ is the one and only minimiser.

    Each side has its own $\bar y$, so let me call them $\mu_L$ and $\mu_R$. Then the answer is
    $$T_L = \mu_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \mu_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i},$$
    and any other pair is worse by $(\mu_L - T_L)^2 \sum_{i \in L} w_i + (\mu_R - T_R)^2 \sum_{i \in R} w_i$.
  right: |-
    = \sum w_i y_i - \bar y \sum w_i = 0
  wrong: |-
    = \sum w_i y_i - \bar y = 0

- part: hw5 2a
  style: parabola with a, b, c reused for each side
  answer: |
    No calculus is needed, since each side's loss is a parabola. On the left, multiplying out gives
    $$\sum_{i \in L} w_i (y_i - T_L)^2 = a T_L^2 - 2 b T_L + c,$$
    where $a = \sum_{i \in L} w_i$, $b = \sum_{i \in L} w_i y_i$ and $c = \sum_{i \in L} w_i y_i^2$. I'm assuming that the cut really has points on both sides, so that $a > 0$; otherwise we'd be about to divide by zero. Writing $t$ for $T_L$ and completing the square,
    $$a t^2 - 2 b t + c = a \left( t - \frac{b}{a} \right)^2 + c - \frac{b^2}{a}.$$
    A positive number times a square can't be negative, so this is at least $c - b^2/a$, with equality only at $t = b/a$.

    On the right, let $a$, $b$, $c$ be the same sums but over $R$, and let $t$ be $T_R$. Then again
    $$\sum_{i \in R} w_i (y_i - t)^2 = a (t - b/a)^2 + c - b^2/a \ge c - b^2/a,$$
    again with equality only at $t = b/a$.

    The two choices don't interfere, so both lower bounds are reached at once, by
    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i} \quad \text{and} \quad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$

    Quick test: labels $0, 3$ with weights $1, 2$ give $t^2 + 2(3 - t)^2 = 3t^2 - 12t + 18 = 3(t - 2)^2 + 6$, and the formula says $6/3 = 2$. Good. This is also the plain mean of $0, 3, 3$, so a weight of two acts like a duplicated point.
  right: |-
    + c - \frac{b^2}{a}.
  wrong: |-
    + c - \frac{b^2}{a^2}.

- part: hw5 2a
  style: normalises weights into probabilities, side S, switches to expectations
  answer: |
    Let $S$ be either $L$ or $R$, assumed non-empty, and $T$ its prediction. The total loss is one function of $T_L$ plus another function of $T_R$, so it's enough to make each as small as possible.

    Notice that doubling all the weights doubles the loss but can't move the minimiser. So only the proportions $q_i = w_i / Z$ matter, $Z$ being $\sum_{j \in S} w_j$. These are positive and add up to one, which lets me treat them as probabilities. (Here I need the hypothesis that the weights are positive.) If $Y$ is the label of a point drawn from $S$ with these probabilities, then
    $$\sum_{i \in S} w_i (y_i - T)^2 = Z \sum_{i \in S} q_i (y_i - T)^2 = Z \, \mathrm{E}[(Y - T)^2].$$
    For any random variable, the mean of the square is the variance plus the square of the mean. Apply this to $Y - T$, whose variance is that of $Y$ because $T$ is a constant:
    $$\mathrm{E}[(Y - T)^2] = \mathrm{Var}(Y) + (\mathrm{E}[Y] - T)^2.$$
    We can't do anything about the variance. The other term is zero for $T = \mathrm{E}[Y]$ and strictly positive otherwise, and multiplying by $Z > 0$ doesn't change that. So the best value is $\mathrm{E}[Y] = \sum_{i \in S} q_i y_i$. Taking $S = L$ and then $S = R$,
    $$T_L^* = \frac{\sum_{i \in L} w_i y_i}{\sum_{j \in L} w_j}, \qquad T_R^* = \frac{\sum_{i \in R} w_i y_i}{\sum_{j \in R} w_j}.$$

    In the special case of 0/1 labels this is the share of the side's weight that is on the ones. Had the loss used absolute values rather than squares, we would have got a weighted median instead.
  right: |-
    \mathrm{Var}(Y) + (\mathrm{E}[Y] - T)^2
  wrong: |-
    \mathrm{Var}(Y) - (\mathrm{E}[Y] - T)^2

- part: hw5 2a
  style: guess from physics then perturb, residuals defined after use
  answer: |
    Think of the points on one side as masses $w_i$ sitting at positions $y_i$. The loss is their moment of inertia about $T$, and from physics I expect this to be least at the centre of mass. So I claim that the best values are
    $$T_L = \frac{1}{W_L} \sum_{i \in L} w_i y_i, \qquad T_R = \frac{1}{W_R} \sum_{i \in R} w_i y_i,$$
    with $W_L = \sum_{i \in L} w_i$ and $W_R = \sum_{i \in R} w_i$, both positive as long as the cut is not outside the data.

    From now on $T_L$ and $T_R$ mean these particular values. Any competitor can be written as $T_L + \delta$ and $T_R + \epsilon$. Its loss on the left is
    $$\sum_{i \in L} w_i (r_i - \delta)^2 = \sum_{i \in L} w_i r_i^2 - 2\delta \sum_{i \in L} w_i r_i + \delta^2 W_L$$
    and on the right it is
    $$\sum_{i \in R} w_i (r_i - \epsilon)^2 = \sum_{i \in R} w_i r_i^2 - 2\epsilon \sum_{i \in R} w_i r_i + \epsilon^2 W_R,$$
    where $r_i$ is the residual, meaning $y_i - T_L$ in the first line but $y_i - T_R$ in the second.

    The residuals balance: $\sum_{i \in L} w_i r_i$ is $\sum_{i \in L} w_i y_i$ minus $W_L T_L$, which is zero by our choice, and the same happens on the right. If they didn't balance, a small enough $\delta$ of the right sign would lower the loss, since the linear term beats the quadratic one. As it is, adding the two lines gives
    $$J(T_L + \delta, T_R + \epsilon) - J(T_L, T_R) = \delta^2 W_L + \epsilon^2 W_R \ge 0$$
    for the total loss $J$, with equality only if $\delta = \epsilon = 0$. Nowhere did I assume that $\delta$ and $\epsilon$ are small, so the minimum is global and not just local.
  right: |-
    - 2\epsilon \sum_{i \in R} w_i r_i + \epsilon^2 W_R
  wrong: |-
    - 2\epsilon \sum_{i \in R} w_i r_i + \epsilon W_R

- part: hw5 2c
  style: expand then substitute, worked example and one-point case
  answer: |
    I take "the loss of a side" to mean its loss at the best prediction, which by 2a is the weighted mean, $T = P/W$. The division is safe, because the side isn't empty and the weights are positive.

    Before using that, expand for an arbitrary $T$:
    $$\sum w_i (y_i - T)^2 = \sum w_i y_i^2 - 2T \sum w_i y_i + T^2 \sum w_i = Q - 2TP + T^2 W.$$
    We could pull $T$ out of the sums only because it's the same for all points of the side. Now substituting,
    $$\text{loss} = Q - \frac{2P^2}{W} + \frac{P^2}{W^2} W = Q - \frac{P^2}{W}.$$

    *Example.* Labels $1, 4$ with weights $2, 1$ have $W = 3$, $P = 6$, $Q = 18$, so the formula gives $18 - 36/3 = 6$. Directly, $T = 2$ and the loss is $2 \cdot 1 + 1 \cdot 4 = 6$.

    *Special case.* A side with a single point has $W = w$, $P = wy$ and $Q = wy^2$, so its loss is $wy^2 - w^2y^2/w = 0$, as it should be. An empty side would give $0/0$, which I suppose is why the handout rules it out.

    For the whole cut we add $Q_L - P_L^2/W_L$ and $Q_R - P_R^2/W_R$.
  right: |-
    \frac{P^2}{W^2} W
  wrong: |-
    \frac{P^2}{W} W

- part: hw5 2c
  style: both sides in turn by different tricks, remark on running sums
  answer: |
    From 2a the predictions are $T_L = P_L / W_L$ and $T_R = P_R / W_R$, where the subscript says which side the sum runs over. Both denominators are positive, since no side is empty.

    On the left,
    $$\begin{aligned}
    \ell_L &= \sum_{i \in L} w_i \left( y_i^2 - 2 y_i T_L + T_L^2 \right) \\
    &= Q_L - 2 T_L P_L + T_L^2 W_L \\
    &= Q_L - 2\frac{P_L^2}{W_L} + \frac{P_L^2}{W_L} = Q_L - \frac{P_L^2}{W_L},
    \end{aligned}$$
    $\ell_L$ being the left side's share of the loss. On the right it is the same, though this time I noticed that $T_R W_R = P_R$ shortens it:
    $$\ell_R = Q_R - 2 T_R P_R + T_R P_R = Q_R - T_R P_R = Q_R - \frac{P_R^2}{W_R}.$$
    So, dropping subscripts, a side's loss is $\boxed{Q - P^2/W}$.

    If I now use $Q$ for the sum over *all* the points, the loss of the cut is
    $$\ell_L + \ell_R = Q - \frac{P_L^2}{W_L} - \frac{P_R^2}{W_R},$$
    and that $Q$ is the same for every cut, so we only need to maximise the sum of the two fractions. It's tempting to merge them into $(P_L + P_R)^2 / (W_L + W_R)$, but that would give the loss of not cutting at all.

    The point of all this is that moving one point across the cut changes each summary by a single term. Without the summaries we would recompute every residual for every cut, which takes quadratic time.
  right: |-
    Q - \frac{P_L^2}{W_L} - \frac{P_R^2}{W_R}
  wrong: |-
    Q - \frac{P_L^2}{W_L} + \frac{P_R^2}{W_R}

- part: hw5 2c
  style: weighted variance, unweighted case first, shift check
  answer: |
    If all the weights were $1$, this would be the familiar shortcut from statistics, $\sum (y_i - \bar y)^2 = \sum y_i^2 - (\sum y_i)^2 / n$ for $n$ points. So I expect the same with $W$ playing the part of $n$.

    To prove it, let $Y$ be a random variable that picks the label $y_i$ with probability $w_i / W$. This is a proper distribution, since the weights are positive and there is at least one. Its first moment is $P/W$ and its second moment is $Q/W$. The best prediction $T$ from 2a is exactly the first moment, so I'll call it $\mu$ instead. Then
    $$\sum w_i (y_i - \mu)^2 = W \sum \frac{w_i}{W} (y_i - \mu)^2 = W \, \mathrm{Var}(Y).$$
    The factor in front matters: with the variance alone, a side with two points would count as much as a side with a thousand. Using $\mathrm{Var}(Y) = \mathrm{E}[Y^2] - \mathrm{E}[Y]^2$, the loss equals
    $$W \left( \frac{Q}{W} - \frac{P^2}{W^2} \right) = Q - \frac{P^2}{W}.$$

    As a check, adding a constant $a$ to every label shouldn't change anything. It turns $P$ into $P + aW$ and $Q$ into $Q + 2aP + a^2 W$, and
    $$\frac{(P + aW)^2}{W} = \frac{P^2}{W} + 2aP + a^2 W,$$
    so the extra terms do cancel. Also, since a variance can't be negative, we get $P^2 \le QW$ for free, with equality when all the labels on the side agree.
  right: |-
    \frac{Q}{W} - \frac{P^2}{W^2}
  wrong: |-
    \frac{Q}{W} - \frac{P}{W^2}

- part: hw5 2c
  style: residuals sum to zero, equations in prose, L reused for loss
  answer: |
    Work on one side, and write $L$ for its loss (I won't need the set $L$, as all sums are over this side). Rather than expanding the square, split off one of its factors:
    $$L = \sum w_i e_i (y_i - T) = \sum w_i e_i y_i - T \sum w_i e_i,$$
    where $e_i = y_i - T$ is the error at point $i$.

    The last sum, $\sum w_i e_i$, equals $P - TW$. This is zero at the optimal $T$; it's the very equation that we solved in 2a to get $T = P/W$ (and $W \neq 0$, as the side has a point of positive weight). For any other $T$ we could not drop it, so what follows holds only for the best prediction.

    That leaves the first sum:
    $$L = \sum w_i (y_i - T) y_i = \sum w_i y_i^2 - T \sum w_i y_i = Q - TP.$$
    So the loss is $Q$ minus $P/W$ times $P$, or
    $$L = Q - \frac{P^2}{W} = \frac{QW - P^2}{W}.$$

    One way to read it: $Q$ is what we would lose by predicting zero, and $P^2/W$ is what we save by predicting the mean. E.g. labels $-1$ and $1$ with equal weights have $P = 0$, and we save nothing. At the other extreme, if all the labels equal some $y$, then $P = yW$ and $Q = y^2 W$, and we save everything.
  right: |-
    \sum w_i y_i^2 - T \sum w_i y_i = Q - TP
  wrong: |-
    \sum w_i y_i^2 - T \sum w_i = Q - TP

- part: hw5 2c
  style: completes the square, example first, T reused for the optimum
  answer: |
    I started with a tiny side to see what is going on: labels $0, 2, 3$ with weights $1, 1, 2$. Its loss when predicting $T$ is
    $$T^2 + (2 - T)^2 + 2(3 - T)^2 = 4T^2 - 16T + 22,$$
    and I recognise $W = 4$, $P = 8$ and $Q = 22$ in the coefficients. The lowest point is at $T = 2$, where the loss is $6$.

    In general, point $i$ contributes $w_i T^2 - 2 w_i y_i T + w_i y_i^2$, and adding these over the side gives
    $$f(T) = W T^2 - 2 P T + Q.$$
    Provided that $W > 0$, which is guaranteed for a non-empty side, we can complete the square:
    $$f(T) = W \left( T^2 - \frac{2P}{W} T \right) + Q = W \left( T - \frac{P}{W} \right)^2 - \frac{P^2}{W} + Q.$$
    The tree uses the best value, which from here on is what I mean by $T$. It is $T = P/W$, in agreement with 2a, and it kills the square. Therefore the loss of the side, say $E$, is
    $$E = Q - \frac{P^2}{W},$$
    or equivalently $Q - W T^2$. In the example that's $22 - 64/4 = 6$ again.

    Explicitly, the left side has $E_L = Q_L - P_L^2 / W_L$ and the right has $E_R = Q_R - P_R^2 / W_R$. Careful: $P^2$ is the square of the sum and not the sum of the squares, which in the example would be $40$ instead of $64$.
  right: |-
    W \left( T^2 - \frac{2P}{W} T \right)
  wrong: |-
    W \left( T^2 - \frac{P}{W} T \right)

- part: hw1 1d
  style: by rows, W defined after use, two-row example, sample caveat
  answer: |
    **Scheme.** Give row $i$ the new probability $p'_i = c(y_i) p_i / W$, draw a large sample of rows with these probabilities as in 1c, and return whatever `learn` returns on it. Here $W = \sum_j c(y_j) p_j$ is what makes the $p'_i$ add up to one. It lies between $0.1$ and $1$, so in particular it is positive.

    **Proof.** I assume that the sample is large enough for its error rates to stand in for those of $D'$; on a small one the box could be misled by luck. For every classifier $h$,
    $$\mathrm{err}_{D'}(h) = \sum_i p'_i \, 1(h(x_i) \ne y_i) = \frac{1}{W} \sum_i p_i \, c(y_i) \, 1(h(x_i) \ne y_i) = \frac{\rho(h)}{W}.$$
    Let $h$ now be the classifier that the box returns, and $g$ any other that it could have returned. Then $\mathrm{err}_{D'}(h) \le \mathrm{err}_{D'}(g)$, and multiplying by $W$ gives
    $$\rho(h) = W \, \mathrm{err}_{D'}(h) \le W \, \mathrm{err}_{D'}(g) = \rho(g).$$
    So $h$ has the least $\rho$. It is essential that $W$ is the same for $h$ and $g$, or else the order could change.

    **Why bother?** Take two rows with the same $x$, one positive with probability $0.2$ and one negative with probability $0.8$. Run on $D$, the box says 0 and we pay $0.2$. But $W = 0.2 + 0.08 = 0.28$, so under $D'$ the rows have probabilities $5/7$ and $2/7$, the box says 1, and we pay just $0.08$.
  right: |-
    \frac{1}{W} \sum_i p_i \, c(y_i)
  wrong: |-
    \frac{1}{W} \sum_i p'_i \, c(y_i)

- part: hw1 1d
  style: both labels in turn, renames to FN and FP
  answer: |
    The box treats all mistakes alike, so the costs have to be hidden in the data. I make negatives ten times rarer relative to positives:
    $$D'(x, 1) = \frac{D(x, 1)}{W}, \qquad D'(x, 0) = \frac{0.1 \, D(x, 0)}{W},$$
    with $W = \Pr(y = 1) + 0.1 \Pr(y = 0)$, probabilities taken under $D$. Then I sample from $D'$ and call `learn`. I'll treat the sample as big enough to represent $D'$, so that the output $h^*$ minimises $\mathrm{err}_{D'}$.

    To see that this works, take any $h$ and go through the two labels.

    - Label 1: the example is wrong when $h(x) = 0$, a false negative, with $c(1) = 1$. Under $D'$ these have total probability $\frac{1}{W} \sum_x D(x, 1) \, 1(h(x) = 0)$.
    - Label 0: the example is wrong when $h(x) = 1$, a false positive, with $c(0) = 0.1$. Under $D'$ these have total probability $\frac{0.1}{W} \sum_x D(x, 0) \, 1(h(x) = 1)$.

    Call the two sums (without the factors in front) $FN$ and $FP$. By definition $\rho(h)$ is $FN$ plus a tenth of $FP$. Adding the two cases,
    $$\mathrm{err}_{D'}(h) = \frac{FN + 0.1 \, FP}{W} = \frac{\rho(h)}{W}.$$
    Since $W$ is a positive number that depends on the table but not on $h$,
    $$\arg\min_h \mathrm{err}_{D'}(h) = \arg\min_h \frac{\rho(h)}{W} = \arg\min_h \rho(h),$$
    as sets, in case there are ties. So $h^*$ minimises $\rho$.

    If both costs were 1 we would have $W = 1$ and $D' = D$, and the scheme would do nothing, as you'd hope. Note too that the minimisers agree but the minima don't: to report the loss, we must multiply the error rate by $W$.
  right: |-
    \frac{FN + 0.1 \, FP}{W}
  wrong: |-
    \frac{0.1 \, FN + FP}{W}

- part: hw1 1d
  style: rejection sampling with Bayes rule, proof by contradiction
  answer: |
    My scheme is rejection sampling. Draw $(x, y)$ from $D$, and keep it with probability $c(y)$: always if it's positive, one time in ten if it's negative. Repeat until there are plenty of examples, and hand the kept ones to `learn`. This relies on both costs being at most 1. If they were, say, 10 and 1, I'd first have to divide them by 10.

    First, the kept examples do follow $D'$. The chance of keeping a draw is $\sum_{x, y} D(x, y) c(y)$, which is the $W$ of 1b, and is at least $0.1$. (With half of the examples positive it would be $0.55$.) By Bayes' rule,
    $$\Pr(x, y \mid \text{kept}) = \frac{\Pr(\text{kept} \mid x, y) \, D(x, y)}{\Pr(\text{kept})} = \frac{c(y) D(x, y)}{W} = D'(x, y).$$
    Turning this around, $c(y) D(x, y)$ can be replaced with $W D'(x, y)$, so for any $h$
    $$\rho(h) = \sum_{x, y} D(x, y) \, c(y) \, 1(h(x) \ne y) = W \sum_{x, y} D'(x, y) \, 1(h(x) \ne y).$$
    The last sum is $\mathrm{err}_{D'}(h)$, which I'll shorten to $e(h)$.

    Ignoring sampling noise, which vanishes as the sample grows since the table is finite, the box returns an $\hat h$ with the least $e$. Suppose that it didn't have the least $\rho$, so that some $h$ had $\rho(h) < \rho(\hat h)$. Dividing by $W$, which keeps the direction of the inequality because $W > 0$,
    $$e(h) = \frac{\rho(h)}{W} < \frac{\rho(\hat h)}{W} = e(\hat h).$$
    Then $h$ has less plain error than the box's answer, a contradiction. So $\hat h$ minimises $\rho$.
  right: |-
    = W \sum_{x, y} D'(x, y)
  wrong: |-
    = \frac{1}{W} \sum_{x, y} D'(x, y)

- part: hw1 1d
  style: change of measure with finite-sample bound, Z renamed W
  answer: |
    1. Compute $Z = \mathrm{E}_D[c(y)]$ and set $D'(x, y) = c(y) D(x, y) / Z$.
    2. Draw $n$ examples from $D'$; call the sample $S$.
    3. Output $\hat h$ = `learn(X, y)` on $S$. (That `y` is the whole vector of sampled labels.)

    Both costs are positive, so $Z > 0$ and no row is lost. If a false positive were free, the negatives would all vanish and "always say 1" would be optimal.

    For any function $f$, the expectation of $f$ under $D'$ is the expectation of $c(y) f / Z$ under $D$, as you see by writing out the sum. Taking $f$ to be the indicator of a mistake,
    $$\mathrm{err}_{D'}(h) = \mathrm{E}_{D'}[1(h(x) \ne y)] = \frac{1}{Z} \mathrm{E}_D[c(y) \, 1(h(x) \ne y)] = \frac{\rho(h)}{Z}.$$
    So my $Z$ is the handout's $W$, and I'll switch to that name. In the ideal case that $S$ has exactly the proportions of $D'$ we are done: $\hat h$ minimises $\mathrm{err}_{D'}$, and $\rho$ is a fixed positive multiple of that.

    Really the box only sees $S$, though. Suppose that every classifier's error on $S$ is within $\epsilon$ of its error under $D'$. Then
    $$\mathrm{err}_{D'}(\hat h) \le \mathrm{err}_S(\hat h) + \epsilon \le \mathrm{err}_S(h^*) + \epsilon \le \mathrm{err}_{D'}(h^*) + 2\epsilon,$$
    where $h^*$ is a true minimiser of $\rho$ and the middle step is the box's guarantee. Multiplying through by $W$,
    $$\rho(\hat h) \le \rho(h^*) + 2 W \epsilon.$$
    A finite table can be labelled in only finitely many ways, so by the law of large numbers we can take $\epsilon \to 0$ as $n \to \infty$. Once $2W\epsilon$ is below the gap between the best and the second-best value of $\rho$, our $\hat h$ is exactly optimal.
  right: |-
    \rho(\hat h) \le \rho(h^*) + 2 W \epsilon
  wrong: |-
    \rho(\hat h) \le \rho(h^*) - 2 W \epsilon

- part: hw1 1d
  style: duplication as a special case, mistake sets, difference of losses, threshold check
  answer: |
    If all rows were equally likely, I could simply list every positive row ten times and every negative row once, so that one false negative counts as ten false positives. For a general table the equivalent is to resample: draw many rows with probabilities $p'_i = w_i / W$ and run `learn` on them. By $w_i$ I mean $p_i \, c(y_i)$, and $W = \sum_i w_i > 0$. As usual I suppose that the sample is large enough that the least error on it means the least error under $D'$.

    Let $M(h)$ be the set of rows that $h$ gets wrong. Rows outside it cost nothing, so
    $$\rho(h) = \sum_{i \in M(h)} p_i \, c(y_i) = \sum_{i \in M(h)} W p'_i = W \, \mathrm{err}_{D'}(h).$$
    This is true for all classifiers with the same $W$. So if $b$ is the black box's classifier and $h$ is any rival,
    $$\rho(h) - \rho(b) = W \big( \mathrm{err}_{D'}(h) - \mathrm{err}_{D'}(b) \big) \ge 0,$$
    because the first factor is positive and the bracket can't be negative, by what the box promises. Hence nothing beats $b$. (If the box searches just some family, like stumps, then read "any rival in that family".)

    As a check, consider one $x$, and let $p$ now be the chance under $D$ that its label is 1. Under $D'$ the two labels have weights proportional to $p$ and $0.1(1 - p)$, so an unrestricted box says 1 when $p > 0.1(1 - p)$, i.e. when $p > 1/11$. That's just when saying 0, at an expected cost of $p$, is dearer than saying 1. Without the reweighting the threshold would be $1/2$ and we'd miss too many positives.
  right: |-
    \sum_{i \in M(h)} W p'_i
  wrong: |-
    \sum_{i \notin M(h)} W p'_i

- part: hw1 3
  style: add and subtract, mu defined after use, die example, g reused as function
  answer: |
    I assume that $Y$ has a finite second moment (otherwise the expected loss is infinite and there's nothing to compare), and that $p(x) > 0$, so that conditioning on $x$ makes sense.

    For a fixed $x$ the guess $g$ is just a number, and
    $$\begin{aligned}
    \mathrm{E}[(Y - g)^2 \mid x] &= \mathrm{E}[(Y - \mu + \mu - g)^2 \mid x] \\
    &= \mathrm{E}[(Y - \mu)^2 \mid x] + 2(\mu - g) \, \mathrm{E}[Y - \mu \mid x] + (\mu - g)^2,
    \end{aligned}$$
    where $\mu = \mathrm{E}[Y \mid x]$. We could take $\mu - g$ outside because it isn't random once $x$ is known; if the guess were allowed to peek at $Y$ this would fail. The middle term is zero, as $\mathrm{E}[Y - \mu \mid x]$ is $\mu - \mu$. So the loss is the conditional variance plus $(\mu - g)^2$. The variance is the same for all guesses, and the square is zero at $g = \mu$ and positive anywhere else. So the best guess is
    $$g = \mathrm{E}[Y \mid x],$$
    and every other guess is strictly worse.

    For example, let $Y$ be a die roll and $x$ the news that it's even. We guess $4$ and lose $(4 + 0 + 4)/3 = 8/3$. Ignoring the news and guessing $3.5$ would lose $8/3 + 1/4$.

    Finally, think of $g$ as a function. Its overall loss is $\sum_x p(x) \, \mathrm{E}[(Y - g(x))^2 \mid x]$, and $g(x) = \mathrm{E}[Y \mid x]$ makes each term as small as it can be, so it is also the best overall.
  right: |-
    \mathrm{E}[Y - \mu \mid x] + (\mu - g)^2
  wrong: |-
    \mathrm{E}[Y - \mu \mid x] + (\mu - g)

- part: hw1 3
  style: sums and derivative, renames probabilities, contrasts other losses
  answer: |
    Take $X$ and $Y$ to have finitely many values, so that I can differentiate term by term without worry. Using $p(x, y) = p(x) p(y \mid x)$,
    $$\mathrm{E}[(Y - g(X))^2] = \sum_x \sum_y p(x, y) (y - g(x))^2 = \sum_x p(x) \sum_y p(y \mid x) (y - g(x))^2.$$
    We may choose $g(x)$ separately for each $x$, so we can minimise each inner sum by itself. That wouldn't be so if $g$ had to be, e.g., a straight line. Values of $x$ with $p(x) = 0$ don't count, and there we can guess anything.

    So fix $x$, and abbreviate $p(y \mid x)$ to $p_y$ and $g(x)$ to $g$. The inner sum is $f(g) = \sum_y p_y (y - g)^2$, with
    $$f'(g) = -2 \sum_y p_y (y - g) = 2g - 2 \sum_y p_y \, y,$$
    where I used that the $p_y$ add up to one. (The joint probabilities would add up to $p(x)$ instead.) Setting this to zero, $g$ must equal $\sum_y p_y \, y$, or in full
    $$g(x) = \sum_y y \, p(y \mid x) = \mathrm{E}[Y \mid x].$$
    Since $f''(g) = 2 > 0$ everywhere, $f$ falls to the left of this point and rises to the right of it. So it's the global minimum, and no other guess has less loss.

    Note that the best guess need not be a possible label. If $Y$ is $0$ or $10$ with probabilities $0.7$ and $0.3$, we guess $3$ and lose $0.7 \cdot 9 + 0.3 \cdot 49 = 21$, while the most likely label $0$ loses $30$. The most likely label would be the right answer for 0/1 loss, but not here.
  right: |-
    = 2g - 2 \sum_y p_y \, y
  wrong: |-
    = 2g + 2 \sum_y p_y \, y

- part: hw1 3
  style: binary labels in turn as warm-up, then moments, p reused
  answer: |
    To find a candidate I first tried labels in $\{0, 1\}$. Write $p$ for $p(1 \mid x)$. If the label is 1, which has probability $p$, we lose $(1 - g)^2$. If it is 0, which has probability $1 - p$, we lose $g^2$. Altogether that is
    $$p(1 - g)^2 + (1 - p) g^2 = g^2 - 2pg + p = (g - p)^2 + p(1 - p),$$
    least at $g = p$. For such labels $p$ is also the conditional mean, so that's my candidate in general.

    Now let $Y$ be any real label with finite variance. Expanding the square and using linearity,
    $$\mathrm{E}[(Y - g)^2 \mid x] = m_2 - 2 g m_1 + g^2,$$
    in which $m_1 = \sum_y y \, p(y \mid x)$ and $m_2 = \sum_y y^2 p(y \mid x)$ are the first two conditional moments. Neither depends on $g$. Adding and subtracting $m_1^2$ turns the right-hand side into
    $$(g - m_1)^2 + (m_2 - m_1^2).$$
    A square is never negative, so every guess loses at least $m_2 - m_1^2$, and the guess $g = m_1$ is the only one that loses exactly that. So the best guess is $\mathrm{E}[Y \mid x]$.

    The loss that remains is $\mathrm{Var}(Y \mid x)$, which matches the $p(1 - p)$ of the warm-up. It is zero only when $x$ determines $Y$. At the other extreme, if $Y$ is independent of $X$, the best guess is $\mathrm{E}[Y]$ whatever $x$ is.
  right: |-
    m_2 - 2 g m_1 + g^2
  wrong: |-
    m_2 - g m_1 + g^2

- part: hw1 3
  style: tower rule over whole functions, renames to noise and gap
  answer: |
    **Claim:** the best guess is $f(x) = \mathrm{E}[Y \mid x]$. I'll compare it with an arbitrary rule $g$, for all $x$ at once. Assume that $Y$ and $g(X)$ have finite second moments, since otherwise we might be subtracting infinities.

    The error $Y - g(X)$ is the sum of $Y - f(X)$ and $f(X) - g(X)$. Call the first $\varepsilon$ (the noise) and the second $d(X)$ (the gap). Then
    $$\mathrm{E}[(Y - g(X))^2] = \mathrm{E}[\varepsilon^2] + 2 \, \mathrm{E}[\varepsilon \, d(X)] + \mathrm{E}[d(X)^2].$$
    It's tempting to say that the noise is independent of $X$ and factor the middle term, but that's not true in general: the noise may well be larger for some $x$ than for others. What is true is that it has mean zero at each $x$, because $\mathrm{E}[\varepsilon \mid x] = \mathrm{E}[Y \mid x] - f(x) = 0$. That is enough, by the tower rule:
    $$\mathrm{E}[\varepsilon \, d(X)] = \sum_x p(x) \, d(x) \, \mathrm{E}[\varepsilon \mid x] = 0,$$
    with $p(x) = \sum_y p(x, y)$ the marginal, and the sum over those $x$ that can occur.

    Now $\mathrm{E}[\varepsilon^2]$ is precisely the loss of $f$. Writing $R$ for the expected loss of a rule, we have shown
    $$R(g) = R(f) + \sum_x p(x) \, (f(x) - g(x))^2 \ge R(f).$$
    So no rule has less loss, and a rule ties only if it agrees with $f$ at every $x$ of positive probability. For instance, a rule that is always $2$ too high pays exactly $4$ extra, and so does one that is always $2$ too low.
  right: |-
    \sum_x p(x) \, (f(x) - g(x))^2
  wrong: |-
    \sum_x p(x) \, (f(x)^2 - g(x)^2)

- part: hw1 3
  style: joint table, difference of squares, example in the middle, notation changes
  answer: |
    We're given the joint table, so I'll work from that, and assume it is finite. Only the row for our $x$ matters. Its total is $p(x) = \sum_y p(x, y)$, which had better be nonzero, or we would never have seen this $x$. I claim that the best guess is
    $$g^* = \frac{\sum_y y \, p(x, y)}{p(x)} = \sum_y y \, p(y \mid x) = \mathrm{E}[Y \mid x].$$
    E.g. if $p(x, 1) = 0.1$ and $p(x, 5) = 0.3$ are the only entries in the row, then $g^* = 1.6 / 0.4 = 4$. Forgetting to divide by $p(x)$ would give $1.6$, far too low.

    For the proof let me rename $g^*$ to $a$, and let $b$ be any other guess. For a single label $y$, the difference of the two losses is a difference of squares:
    $$(y - b)^2 - (y - a)^2 = (a - b)(2y - a - b).$$
    This can have either sign, so $b$ does win on some labels; we can only hope to win on average. Luckily it's linear in $y$, so averaging with the weights $p(y \mid x)$ just replaces $y$ by its mean, which is $a$:
    $$\ell(b) - \ell(a) = (a - b)(2a - a - b) = (a - b)^2,$$
    where $\ell(g)$ stands for $\mathrm{E}[(Y - g)^2 \mid x]$.

    If $b$ is too small, both factors are positive. If $b$ is too large, both are negative. Either way the product is positive, so $\ell(b)$ is strictly greater than $\ell(a)$, and the conditional mean is the unique best guess.

    In the example the conditional probabilities are $1/4$ and $3/4$, so $\ell(4) = 9/4 + 3/4 = 3$ and $\ell(5) = 16/4 = 4$. They differ by $(4 - 5)^2 = 1$, as predicted.
  right: |-
    (a - b)(2y - a - b)
  wrong: |-
    (b - a)(2y - a - b)
